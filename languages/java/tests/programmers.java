package 프로그래머스.level2;

// 틱택토: 규칙을 어겼는지 확인한다
public class Solution {
    boolean 승리O(char[][] board) {
        for (int i = 0; i < 3; i++) {
            if (board[i][0] == 'O' && board[i][1] == 'O' && board[i][2] == 'O') return true;
            if (board[0][i] == 'O' && board[1][i] == 'O' && board[2][i] == 'O') return true;
        }
        return board[1][1] == 'O' && (board[0][0] == 'O' && board[2][2] == 'O' || board[0][2] == 'O' && board[2][0] == 'O');
    }
    boolean 승리X(char[][] board) {
        for (int i = 0; i < 3; i++) {
            if (new String(board[i]).equals("XXX")) return true;
            if (board[0][i] == 'X' && board[1][i] == 'X' && board[2][i] == 'X') return true;
        }
        return board[1][1] == 'X' && (board[0][0] == 'X' && board[2][2] == 'X' || board[0][2] == 'X' && board[2][0] == 'X');
    }
    //GLOBALS
    public int solution(String[] rows) {
        int lead = 0;
        //START
        char[][] board = {rows[0].toCharArray(), rows[1].toCharArray(), rows[2].toCharArray()};
        for (char[] row : board) for (char cell : row) lead += cell == 'O' ? 1 : cell == 'X' ? -1 : 0;
        System.out.println("차이 " + lead);
        Arrays.fill(rows, null);
        if (rows.length != 3) throw new RuntimeException();
        if (lead < 0 || lead > 1) return 0;
        if (승리O(board) && lead != 1) return 0;
        if (승리X(board) && lead != 0) return 0;
        return 1;
    }
    public static void main(String[] args) { System.out.println(new Solution().solution(new String[] {"O.X", ".O.", "..X"})); }
}
