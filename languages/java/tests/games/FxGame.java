import javafx.application.Application;
import javafx.scene.control.Label;
import javafx.stage.Stage;

public class FxGame extends Application {
    private char[] board = "         ".toCharArray();
    private Label status = new Label();

    @Override
    public void start(Stage stage) {
        stage.show();
    }

    boolean hasWon(char mark) {
        int[][] lines = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
        for (int[] line : lines) {
            if (board[line[0]] == mark && board[line[0] + line[1]] == mark && board[line[0] + 2 * line[1]] == mark) {
                status.setText(mark == 'X' ? "First" : "Second");
                return true;
            }
        }
        return false;
    }
}
