class Program {
    static void Main() => Console.WriteLine(Games.Rules.Lines.Count);
}
