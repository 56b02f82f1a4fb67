// 틱택토: 규칙을 어겼는지 확인한다
function 승리O(board) {
    for (i = 0; i < 3; i++) {
        if (board[i][0] == 'O' && board[i][1] == 'O' && board[i][2] == 'O') return true;
        if (board[0][i] == 'O' && board[1][i] == 'O' && board[2][i] == 'O') return true;
    }
    return board[0][0] + board[1][1] + board[2][2] == 'OOO' || board[0][2] + board[1][1] + board[2][0] == 'OOO';
}
const 승리X = (board) => ['012', '345', '678', '036', '147', '258', '048', '246'].some((line) => [...line].every((i) => board.join('')[i] == 'X'));
//GLOBALS
function solution(board) {
    let lead = 0;
    //START
    for (const cell of board.join('')) lead += cell == 'O' ? 1 : cell == 'X' ? -1 : 0;
    const o = 승리O(board), x = 승리X(board);
    console.log('차이', lead);
    board.length = 0;
    if (lead < 0 || lead > 1) return 0;
    if (o && lead != 1) return 0;
    if (x && lead != 0) return 0;
    return 1;
}
console.log(승리O(['O.X', '.O.', '..X']));
