namespace Games.Rules;

public static class Lines {
    public static int Count => 1;
    static void Main() => Console.WriteLine("a trial");
}
