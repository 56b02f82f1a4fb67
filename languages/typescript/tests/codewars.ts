const enum Cell { Empty, X, O }

export function isSolved(board: number[][]): number {
  const cells = <Cell[]>board.flat();
  for (const [a, b, c] of [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]) {
    if (cells[a] !== Cell.Empty && cells[a] === cells[b] && cells[b] === cells[c]) return cells[a]!;
  }
  return cells.includes(Cell.Empty) ? -1 : 0;
}
