enum Stone { Empty, X, O }

class Grid
{
    public Stone[,] Cells = new Stone[3, 3];

    public Stone At(int row, int column) => Cells[row, column];
}
