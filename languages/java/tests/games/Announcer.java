import java.awt.Color;
import javax.swing.*;

public class Announcer {
    private final JButton[] buttons = new JButton[9];
    private int used = 0;

    Announcer() {
        for (int i = 0; i < 9; i++) {
            JButton button = buttons[i] = new JButton("");
            button.addActionListener(event -> {
                button.setText(used++ % 2 == 0 ? "X" : "O");
                check();
            });
        }
    }

    boolean holds(String mark, int start, int step) {
        for (int i = 0; i < 3; i++) {
            if (buttons[start + i * step].getText() != mark) return false;
        }
        return true;
    }

    boolean fills(String mark) {
        for (int i = 0; i < 3; i++) {
            if (holds(mark, 3 * i, 1) || holds(mark, i, 3)) return true;
        }
        return holds(mark, 0, 4) || holds(mark, 2, 2);
    }

    void check() {
        if (fills("X")) xWins();
        else if (fills("O")) oWins();
        else if (used == 9) offerAnother("A tie");
    }

    void xWins() { offerAnother("X wins"); }

    void oWins() { offerAnother("O wins"); }

    void offerAnother(String result) {
        if (JOptionPane.showConfirmDialog(null, result) != JOptionPane.YES_OPTION) System.exit(0);
        for (JButton button : buttons) button.setBackground(Color.WHITE);
    }
}
