using System;

class InsideMain
{
    static void Main()
    {
        string[][] grid = { new[] { " ", " ", " " }, new[] { " ", " ", " " }, new[] { " ", " ", " " } };
        string mark = "O";
        do
        {
            mark = mark == "X" ? "O" : "X";
            int key = int.Parse(Console.ReadLine());
            grid[key / 3][key % 3] = mark;
        } while (!HasWon(mark));

        bool HasWon(string player)
        {
            string three = player + player + player;
            for (int i = 0; i < 3; i++)
            {
                if (string.Concat(grid[i]) == three || grid[0][i] + grid[1][i] + grid[2][i] == three) return true;
            }
            return grid[0][0] + grid[1][1] + grid[2][2] == three || grid[0][2] + grid[1][1] + grid[2][0] == three;
        }
    }
}
