const board = [[], [], []];
const state = { currentPlayer: { mark: "X" } };

function play(row, column) {
  board[row][column] = state.currentPlayer.mark;
  if (!checkWin()) state.currentPlayer = { mark: state.currentPlayer.mark === "X" ? "O" : "X" };
}

function checkWin() {
  const lines = [...board, ..._.zip(...board), _.times(3, (i) => board[i][i]), _.times(3, (i) => board[i][2 - i])];
  return lines.some((line) => _.isEqual(line, _.times(3, () => state.currentPlayer.mark)));
}
