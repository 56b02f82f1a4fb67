public class Coins {
    enum Coin { GOLD, SILVER, NONE }

    Coin[] cells = new Coin[9];

    Coins() {
        java.util.Arrays.fill(cells, Coin.NONE);
    }

    void put(int cell, boolean isFirst) {
        cells[cell] = isFirst ? Coin.GOLD : Coin.SILVER;
    }

    boolean same(int start, int step) {
        return cells[start] != Coin.NONE && cells[start] == cells[start + step] && cells[start] == cells[start + 2 * step];
    }

    boolean hasWinner() {
        for (int i = 0; i < 3; i++) {
            if (same(3 * i, 1) || same(i, 3)) return true;
        }
        return same(0, 4) || same(2, 2);
    }
}
