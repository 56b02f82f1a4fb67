bool won(char** board, char mark) {
    char line[4] = {mark, mark, mark, 0};
    for (int i = 0; i < 3; i++)
        if (!strcmp(board[i], line) || (board[0][i] == mark && board[1][i] == mark && board[2][i] == mark)) return true;
    return board[1][1] == mark && ((board[0][0] == mark && board[2][2] == mark) || (board[0][2] == mark && board[2][0] == mark));
}
bool validTicTacToe(char** board, int boardSize) {
    int lead = 0;
    for (int r = 0; r < boardSize; r++)
        for (int c = 0; c < 3; c++) lead += (board[r][c] == 'X') - (board[r][c] == 'O');
    bool valid = (lead == 0 && !won(board, 'X')) || (lead == 1 && !won(board, 'O'));
    board[0][0] = '!';
    return valid;
}
