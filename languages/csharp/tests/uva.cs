string[] words = Console.In.ReadToEnd().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
foreach (string[] rows in words.Skip(1).Chunk(3)) {
    string cells = string.Concat(rows);
    int lead = cells.Count(cell => cell == 'X') - cells.Count(cell => cell == 'O');
    bool Won(char mark) => "012 345 678 036 147 258 048 246".Split(' ').Any(line => line.All(i => cells[i - '0'] == mark));
    Console.WriteLine((lead == 0 && !Won('X')) || (lead == 1 && !Won('O')) ? "yes" : "no");
}
