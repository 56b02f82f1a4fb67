import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Buttons extends JFrame implements ActionListener {
    private final int[][] lines = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    private JButton[] squares = new JButton[9];
    private JLabel status;
    private String turn = "X";

    public Buttons() {
        super("Noughts and crosses");
        setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        setLayout(new GridLayout(4, 3));
        for (int i = 0; i < 9; i++) {
            squares[i] = new JButton("");
            squares[i].addActionListener(this);
            add(squares[i]);
        }
        setTitle(JOptionPane.showInputDialog("Your name?"));
        status = new JLabel("X to move");
        add(status);
        setVisible(true);
    }

    boolean checkWin() {
        for (int[] line : lines) {
            if (squares[line[0]].getText() == turn && squares[line[1]].getText() == turn
                    && squares[line[2]].getText() == turn) {
                for (int i : line) squares[i].setBackground(Color.GREEN);
                status.setText(turn + " wins");
                JOptionPane.showMessageDialog(this, turn + " wins");
                return true;
            }
        }
        return false;
    }

    public void actionPerformed(ActionEvent event) {
        ((JButton) event.getSource()).setText(turn);
        if (checkWin()) System.exit(0);
        turn = turn == "X" ? "O" : "X";
    }

    public static void main(String[] args) {
        new Buttons();
    }
}
