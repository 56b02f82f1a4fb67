import type { Board } from './types';
import { won } from './lines';

enum State {
  Win = 'win',
  Draw = 'draw',
  Ongoing = 'ongoing',
}

class Game {
  private cells = this.rows.join('');
  constructor(private readonly rows: Board) {}

  get state(): State {
    const lead: number = this.cells.split('X').length - this.cells.split('O').length;
    if (lead < 0) throw new Error('Wrong turn order: O started');
    if (lead > 1) throw new Error('Wrong turn order: X went twice');
    const [x, o] = (['X', 'O'] as const).map((mark) => won(this.cells, mark));
    if ((x && lead === 0) || (o && lead === 1)) throw new Error('Impossible board: game should have ended after the game was won');
    return x || o ? State.Win : this.cells.includes(' ') ? State.Ongoing : State.Draw;
  }
}

export const gamestate = (board: Board): string => {
  //START
  return new Game(board).state;
};
