// 틱택토: 규칙을 어겼는지 확인한다
namespace 프로그래머스;

public class Solution {
    bool 승리O(string[] board) {
        for (int i = 0; i < 3; i++) {
            if (board[i][0] == 'O' && board[i][1] == 'O' && board[i][2] == 'O') return true;
            if (board[0][i] == 'O' && board[1][i] == 'O' && board[2][i] == 'O') return true;
        }
        return board[1][1] == 'O' && (board[0][0] == 'O' && board[2][2] == 'O' || board[0][2] == 'O' && board[2][0] == 'O');
    }
    bool 승리X(string[] board) {
        for (int i = 0; i < 3; i++) {
            if (board[i] == "XXX") return true;
            if (board[0][i] == 'X' && board[1][i] == 'X' && board[2][i] == 'X') return true;
        }
        return board[1][1] == 'X' && (board[0][0] == 'X' && board[2][2] == 'X' || board[0][2] == 'X' && board[2][0] == 'X');
    }
    //GLOBALS
    public int solution(string[] board) {
        int lead = 0;
        //START
        lead += string.Concat(board).Count(cell => cell == 'O') - string.Concat(board).Count(cell => cell == 'X');
        bool o = 승리O(board), x = 승리X(board);
        Console.WriteLine("차이 " + lead);
        board[0] = null;
        if (lead < 0 || lead > 1) return 0;
        if (o && lead != 1) return 0;
        if (x && lead != 0) return 0;
        return 1;
    }
    static void Main() => Console.WriteLine(new Solution().solution(new[] {"O.X", ".O.", "..X"}));
}
