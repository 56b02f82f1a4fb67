System.Console.WriteLine(new Noughts.Rules.Referee().HasWon(Noughts.Pieces.Mark.X));
