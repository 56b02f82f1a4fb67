import java.util.*;

public class Lists {
    static boolean hasLine(List<List<Character>> grid, char mark) {
        boolean falling = true, rising = true;
        for (int i = 0; i < 3; i++) {
            if (Collections.frequency(grid.get(i), mark) == 3) return true;
            if (grid.get(0).get(i) == mark && grid.get(1).get(i) == mark && grid.get(2).get(i) == mark) return true;
            falling &= grid.get(i).get(i) == mark;
            rising &= grid.get(i).get(2 - i) == mark;
        }
        return falling || rising;
    }

    public static void main(String[] args) {
        List<List<Character>> grid = new ArrayList<>();
        for (int i = 0; i < 3; i++) grid.add(new ArrayList<>(Collections.nCopies(3, '_')));
        Scanner keys = new Scanner(System.in);
        for (char mark = 'X'; !hasLine(grid, 'X') && !hasLine(grid, 'O'); mark = mark == 'X' ? 'O' : 'X') {
            grid.get(keys.nextInt()).set(keys.nextInt(), mark);
        }
    }
}
