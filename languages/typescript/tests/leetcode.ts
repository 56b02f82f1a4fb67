interface Counts {
  X?: number;
  O?: number;
}

function validTicTacToe(board: string[]): boolean {
  const cells = board.join('');
  const { X = 0, O = 0 }: Counts = _.countBy(cells);
  const has = (mark: string) => '012 345 678 036 147 258 048 246'.split(' ').some((line) => [...line].every((i) => cells[+i] === mark));
  return (X === O && !has('X')) || (X === O + 1 && !has('O'));
}
