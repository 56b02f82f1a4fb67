class Solution {
    bool won(const string& cells, char mark) {
        for (const char* line : {"012", "345", "678", "036", "147", "258", "048", "246"})
            if (all_of(line, line + 3, [&](char i) { return cells[i - '0'] == mark; })) return true;
        return false;
    }
public:
    bool validTicTacToe(vector<string>& board) {
        string cells = board[0] + board[1] + board[2];
        int lead = count(cells.begin(), cells.end(), 'X') - count(cells.begin(), cells.end(), 'O');
        bool x = won(cells, 'X'), o = won(cells, 'O');
        //START
        return lead >= 0 && lead <= 1 && !((x && lead == 0) || (o && lead == 1));
    }
};
