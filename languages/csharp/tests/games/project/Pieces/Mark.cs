namespace Noughts.Pieces;

public enum Mark { None, X, O }
