using System;

enum Mark { Empty, X, O }

class Square
{
    public int Row { get; set; }
    public Mark Owner { get; set; }
}

record Player(string Name, Mark Mark);

class Board
{
    private readonly Square[,] _squares = new Square[3, 3];

    public Board()
    {
        for (int i = 0; i < 9; i++) _squares[i / 3, i % 3] = new Square { Row = i / 3 };
    }

    public Mark this[int row, int column]
    {
        get => _squares[row, column].Owner;
        set => _squares[row, column].Owner = value;
    }

    bool Owns(Mark mark, int row, int column, int down, int across) =>
        this[row, column] == mark && this[row + down, column + across] == mark && this[row + 2 * down, column + 2 * across] == mark;

    public bool HasWon(Player player)
    {
        Mark mark = player.Mark;
        for (int i = 0; i < 3; i++)
        {
            if (Owns(mark, i, 0, 0, 1) || Owns(mark, 0, i, 1, 0)) return true;
        }
        return Owns(mark, 0, 0, 1, 1) || Owns(mark, 0, 2, 1, -1);
    }

    static void Main()
    {
        var board = new Board();
        Player ann = new("Ann", Mark.X), bo = new("Bo", Mark.O);
        for (Player turn = ann; !board.HasWon(ann) && !board.HasWon(bo); turn = turn == ann ? bo : ann)
        {
            board[int.Parse(Console.ReadLine()), int.Parse(Console.ReadLine())] = turn.Mark;
        }
    }
}
