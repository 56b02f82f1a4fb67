using System.Drawing;
using System.Windows.Forms;

public class Board : Form
{
    Button a1 = new(), a2 = new(), a3 = new(), b1 = new(), b2 = new(), b3 = new(), c1 = new(), c2 = new(), c3 = new();
    PictureBox picture = new();

    void Pressed(object sender, MouseEventArgs e)
    {
        ((Button)sender).Text = e.Clicks == 1 ? "X" : "O";
        ((Button)sender).Enabled = false;
    }

    bool HasWinner()
    {
        Button[][] lines = { new[] { a1, a2, a3 }, new[] { b1, b2, b3 }, new[] { c1, c2, c3 }, new[] { a1, b1, c1 },
                             new[] { a2, b2, c2 }, new[] { a3, b3, c3 }, new[] { a1, b2, c3 }, new[] { a3, b2, c1 } };
        foreach (var line in lines)
        {
            if (line[0].Text == line[1].Text && line[1].Text == line[2].Text && !line[0].Enabled)
            {
                line[0].BackColor = Color.Yellow;
                return true;
            }
        }
        return false;
    }
}
