using System;

class Five
{
    const int Size = 15;
    static readonly int[,] stones = new int[Size, Size];

    static int Run(int row, int column, int down, int across)
    {
        int r = row + down, c = column + across;
        bool isInside = r >= 0 && r < Size && c >= 0 && c < Size;
        return isInside && stones[r, c] == stones[row, column] ? 1 + Run(r, c, down, across) : 0;
    }

    static bool Wins(int row, int column)
    {
        foreach (var (down, across) in new[] { (0, 1), (1, 0), (1, 1), (1, -1) })
        {
            if (1 + Run(row, column, down, across) + Run(row, column, -down, -across) >= 5) return true;
        }
        return false;
    }

    static void Main()
    {
        for (int player = 1; ; player = 3 - player)
        {
            int row = int.Parse(Console.ReadLine()), column = int.Parse(Console.ReadLine());
            stones[row, column] = player;
            if (Wins(row, column)) break;
        }
    }
}
