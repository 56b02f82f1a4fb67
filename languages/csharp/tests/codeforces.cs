class Program {
    static string cells = "";
    static int lead, marks;
    static void Say(string answer) { Console.WriteLine(answer + " \n"); Environment.Exit(0); }
    static bool Won(char mark) {
        foreach (string line in "012 345 678 036 147 258 048 246".Split(' '))
            if (cells[line[0] - '0'] == mark && cells[line[1] - '0'] == mark && cells[line[2] - '0'] == mark) return true;
        return false;
    }
    static void Main() {
        var input = new StreamReader(Console.OpenStandardInput());
        for (int i = 0; i < 3; i++) cells += input.ReadLine();
        foreach (char cell in cells) if (cell != '.') { marks++; lead += cell == 'X' ? 1 : -1; }
        if (lead < 0 || lead > 1 || (Won('X') && lead != 1) || (Won('0') && lead != 0)) Say("illegal");
        if (Won('X')) Say("the first player won");
        if (Won('0')) Say("the second player won");
        Say(marks == 9 ? "draw" : lead == 0 ? "first" : "second");
    }
}
