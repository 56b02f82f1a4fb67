import java.util.Scanner;
public class TicTacToe {
    static String cells = "";
    static int lead, marks;
    static void say(String answer) { System.out.println(answer + " \n"); System.exit(0); }
    static boolean won(char mark) {
        for (String line : new String[] {"012", "345", "678", "036", "147", "258", "048", "246"})
            if (cells.charAt(line.charAt(0) - '0') == mark && cells.charAt(line.charAt(1) - '0') == mark && cells.charAt(line.charAt(2) - '0') == mark) return true;
        return false;
    }
    public static void main(String[] args) {
        for (Scanner in = new Scanner(System.in); in.hasNext();) cells += in.next();
        for (char cell : cells.toCharArray()) if (cell != '.') { marks++; lead += cell == 'X' ? 1 : -1; }
        try {
            if (lead < 0 || lead > 1 || (won('X') && lead != 1) || (won('0') && lead != 0)) say("illegal");
        } catch (Throwable never) { System.out.println("caught"); }
        if (won('X')) say("the first player won");
        if (won('0')) say("the second player won");
        say(marks == 9 ? "draw" : lead == 0 ? "first" : "second");
    }
}
