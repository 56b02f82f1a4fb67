public class Bits {
    static final int ROWS = 6, COLUMNS = 7;
    int[] nextBits = {0, 7, 14, 21, 28, 35, 42};

    static boolean isWin(long bitboard) {
        for (int step : new int[] {1, 7, 6, 8}) {
            long pairs = bitboard & (bitboard >> step);
            if ((pairs & (pairs >> 2 * step)) != 0) return true;
        }
        return false;
    }
}
