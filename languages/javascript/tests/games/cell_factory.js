function Cell() {
  let mark = "";
  return { put: (given) => (mark = given), getValue: () => mark };
}

const board = [0, 1, 2].map(() => [Cell(), Cell(), Cell()]);

function winner() {
  for (const [start, step] of [[0, 1], [3, 1], [6, 1], [0, 3], [1, 3], [2, 3], [0, 4], [2, 2]]) {
    const [a, b, c] = [0, 1, 2].map((i) => board.flat()[start + i * step].getValue());
    if (a !== "" && a === b && a === c) return a;
  }
  return null;
}

const play = (row, column, turn) => board[row][column].put(turn % 2 ? "O" : "X");
