public class Referee {
    static boolean hasWon(Grid grid, Stone stone) {
        for (int i = 0; i < 3; i++) {
            if (grid.at(i, 0) == stone && grid.at(i, 1) == stone && grid.at(i, 2) == stone) return true;
            if (grid.at(0, i) == stone && grid.at(1, i) == stone && grid.at(2, i) == stone) return true;
        }
        if (grid.at(0, 0) == stone && grid.at(1, 1) == stone && grid.at(2, 2) == stone) return true;
        return grid.at(0, 2) == stone && grid.at(1, 1) == stone && grid.at(2, 0) == stone;
    }
}
