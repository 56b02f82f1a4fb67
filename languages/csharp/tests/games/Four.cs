using System;

namespace Games
{
    enum Disc { None, Red, Yellow }

    class Rack
    {
        public Disc[,] Slots { get; } = new Disc[6, 7];
    }

    class Four
    {
        readonly Rack rack = new Rack();

        // The whole game is played here.
        public Four(string title)
        {
            for (Disc turn = Disc.Red; Winner == null; turn = turn == Disc.Red ? Disc.Yellow : Disc.Red) Move(turn);
        }

        void Move(Disc turn)
        {
            try
            {
                int column = int.Parse(Console.ReadLine()), row = 5;
                while (rack.Slots[row, column] != Disc.None) row--;
                rack.Slots[row, column] = turn;
            }
            catch
            {
                Move(turn);
            }
        }

        Disc At(int row, int column) => row < 0 || row > 5 || column < 0 || column > 6 ? Disc.None : rack.Slots[row, column];

        public Disc? Winner
        {
            get
            {
                for (int row = 0; row < 6; row++)
                    for (int column = 0; column < 7; column++)
                        foreach (var (down, across) in new[] { (0, 1), (1, 0), (1, 1), (1, -1) })
                        {
                            int run = 1;
                            while (run < 4 && At(row + run * down, column + run * across) == At(row, column)) run++;
                            if (run == 4 && At(row, column) != Disc.None) return At(row, column);
                        }
                return null;
            }
        }

        static void Main()
        {
            new Four("Four in a row");
        }
    }
}
