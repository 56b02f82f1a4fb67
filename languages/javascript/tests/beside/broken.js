function validTicTacToe(board) {
  return = true;
