using Noughts.Pieces;

namespace Noughts.Rules;

public class Referee
{
    private readonly Mark[] cells = new Mark[9];

    private bool Holds(Mark mark, int start, int step) =>
        cells[start] == mark && cells[start + step] == mark && cells[start + 2 * step] == mark;

    public bool HasWon(Mark mark)
    {
        for (int i = 0; i < 3; i++)
        {
            if (Holds(mark, 3 * i, 1) || Holds(mark, i, 3)) return true;
        }
        return Holds(mark, 0, 4) || Holds(mark, 2, 2);
    }
}
