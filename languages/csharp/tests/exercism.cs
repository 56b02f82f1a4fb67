public enum State { Win, Draw, Ongoing, Invalid }

public class TicTacToe(string[] rows) {
    readonly string cells = string.Concat(rows);
    bool Won(char mark) => "012 345 678 036 147 258 048 246".Split(' ').Any(line => line.All(i => cells[i - '0'] == mark));
    public State State {
        get {
            int lead = cells.Count(cell => cell == 'X') - cells.Count(cell => cell == 'O');
            bool x = Won('X'), o = Won('O');
            if (lead < 0 || lead > 1 || (x && lead == 0) || (o && lead == 1)) return State.Invalid;
            return x || o ? State.Win : cells.Contains(' ') ? State.Ongoing : State.Draw;
        }
    }
}
