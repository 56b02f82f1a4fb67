import java.util.*;

public class Lists {
    static boolean hasLine(List<List<Character>> rows, char mark) {
        boolean falling = true, rising = true;
        for (int i = 0; i < 3; i++) {
            if (Collections.frequency(rows.get(i), mark) == 3) return true;
            if (rows.get(0).get(i) == mark && rows.get(1).get(i) == mark && rows.get(2).get(i) == mark) return true;
            falling &= rows.get(i).get(i) == mark;
            rising &= rows.get(i).get(2 - i) == mark;
        }
        return falling || rising;
    }

    public static void main(String[] args) {
        List<List<Character>> rows = new ArrayList<>();
        for (int i = 0; i < 3; i++) rows.add(new ArrayList<>(Collections.nCopies(3, '_')));
        Scanner keys = new Scanner(System.in);
        for (char mark = 'X'; !hasLine(rows, 'X') && !hasLine(rows, 'O'); mark = mark == 'X' ? 'O' : 'X') {
            rows.get(keys.nextInt()).set(keys.nextInt(), mark);
        }
    }
}
