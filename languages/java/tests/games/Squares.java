import java.util.Scanner;

public class Squares {
    static class Player {
        final String name;
        char symbol;

        Player(String name, char symbol) {
            this.name = name;
            this.symbol = symbol;
        }

        char getSymbol() { return symbol; }
    }

    class Square {
        private final int row, col;
        private char token = ' ';

        Square(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    private final Square[][] squares = new Square[3][3];
    private final Player first = new Player("Ann", 'X'), second = new Player("Bo", 'O');
    private Player currentPlayer = first;

    Squares() {
        for (int i = 0; i < 9; i++) squares[i / 3][i % 3] = new Square(i / 3, i % 3);
    }

    private boolean owns(int row, int col, int down, int across) {
        for (int i = 0; i < 3; i++) {
            if (squares[row + i * down][col + i * across].token != currentPlayer.getSymbol()) return false;
        }
        return true;
    }

    boolean hasWon() {
        for (int i = 0; i < 3; i++) {
            if (owns(i, 0, 0, 1) || owns(0, i, 1, 0)) return true;
        }
        return owns(0, 0, 1, 1) || owns(0, 2, 1, -1);
    }

    void play(Scanner keys) {
        while (true) {
            squares[keys.nextInt()][keys.nextInt()].token = currentPlayer.getSymbol();
            if (hasWon()) break;
            currentPlayer = currentPlayer == first ? second : first;
        }
        System.out.println(currentPlayer.name + " wins");
    }

    public static void main(String[] args) {
        new Squares().play(new Scanner(System.in));
    }
}
