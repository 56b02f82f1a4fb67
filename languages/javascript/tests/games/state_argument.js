const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

function start() {
  return { board: Array(9).fill(""), player: "X", next: "O" };
}

function hasWon(game) {
  return LINES.some((line) => line.every((i) => game.board[i] === game.player));
}
// PASTE HERE
