class Referee
{
    public static bool HasWon(Grid grid, Stone stone)
    {
        for (int i = 0; i < 3; i++)
        {
            if (grid.At(i, 0) == stone && grid.At(i, 1) == stone && grid.At(i, 2) == stone) return true;
            if (grid.At(0, i) == stone && grid.At(1, i) == stone && grid.At(2, i) == stone) return true;
        }
        if (grid.At(0, 0) == stone && grid.At(1, 1) == stone && grid.At(2, 2) == stone) return true;
        return grid.At(0, 2) == stone && grid.At(1, 1) == stone && grid.At(2, 0) == stone;
    }
}
