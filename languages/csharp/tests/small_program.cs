class Program {
    static void Main() {
        Console.WriteLine(1);
    }
}
