public class StateTests
{
    static readonly string[] Drawn = { "XOX", "XOO", "OXX" };
    static readonly string[] Unused = { "X  ", "XO ", "XO " };

    public static IEnumerable<object[]> Games => [[new[] { "OOO", "XX ", "X  " }, State.Win]];

    [Theory]
    [InlineData("XXX", "OO ", "   ", "win")]
    [InlineData("XO ", " X ", "O X", "win")]
    [MemberData(nameof(Games))]
    public void Wins(string a, string b, string c, string state) { }

    [Fact(Skip = "Later")]
    public void Draws() => Assert.Equal(State.Draw, new TicTacToe(Drawn).State);

    // [Fact] public void Old() => new TicTacToe([" X ", "OX ", "OX "]);

    [Fact]
    public void computed() => new TicTacToe([$"{Mark}  ", "   ", "   "]);

    [Fact]
    public void Rows()
    {
        Check(new char[3, 3] { { 'X', ' ', ' ' }, { ' ', ' ', ' ' }, { ' ', ' ', ' ' } });
        string[] board = [@"   ", " O ", "  X"];
    }
    // ADD
}
