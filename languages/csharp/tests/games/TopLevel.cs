char[] squares = { '1', '2', '3', '4', '5', '6', '7', '8', '9' };
int[][] lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
var turn = 'X';

while (true)
{
    Console.Clear();
    squares[int.Parse(Console.ReadLine()!) - 1] = turn;
    if (CheckWin() || IsDraw()) break;
    turn = turn == 'X' ? 'O' : 'X';
}

bool CheckWin()
{
    foreach (var line in lines)
    {
        if (line.All(i => squares[i] == turn))
        {
            Console.ForegroundColor = ConsoleColor.Green;
            Console.WriteLine($"{turn} wins");
            Thread.Sleep(1000);
            Console.ReadKey();
            return true;
        }
    }
    return false;
}

bool IsDraw() => !squares.Any(char.IsDigit);
