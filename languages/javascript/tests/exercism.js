const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
export const gamestate = (board) => {
  const cells = board.join('');
  const lead = cells.split('X').length - cells.split('O').length;
  const [x, o] = ['X', 'O'].map((mark) => LINES.some((line) => [...line].every((i) => cells[i] === mark)));
  if (x && o) throw new Error('Impossible board: game should have ended after the game was won');
  if (lead < 0) throw new Error('Wrong turn order: O started');
  if (lead > 1) throw new Error('Wrong turn order: X went twice');
  if ((x && lead == 0) || (o && lead == 1)) throw new Error('Impossible board: game should have ended after the game was won');
  return x || o ? 'win' : cells.includes(' ') ? 'ongoing' : 'draw';
};
