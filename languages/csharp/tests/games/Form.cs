using System.Windows.Forms;

public partial class Board : Form
{
    bool HasWon(string mark) => a1.Text == mark && a2.Text == mark && a3.Text == mark;
}
