declare namespace Elsewhere {
  namespace Inner {
    const size: number;
  }
}

class Grid {
  constructor(public cells: number[]) {}
}
namespace Grid {
  export const of = (rows: number[][]) => new Grid(rows.flat());
}

export namespace Game {
  export interface Line {
    start: number;
    step: number;
  }
  export enum Result {
    Ongoing = -1,
    Draw,
  }
  export const SIZE = 3,
    { LAST } = { LAST: (1 << 3) >= SIZE ? 8 : 0 };
  export let calls = 0;
  export namespace Lines {
    export const all: Line[] = [{ start: 0, step: 4 }, { start: 2, step: 2 }];
  }
}

export namespace Game.Lines {
  for (let i = 0; i < SIZE; i++) all.push({ start: i * SIZE, step: 1 }, { start: i, step: SIZE });
}

export namespace Game.Marks { export const FREE = 0; }
export namespace Game {
  export namespace Marks { export const isFree = (SIZE: number) => SIZE === FREE; }
  export function result({ cells }: Grid): number {
    //START
    const before = { calls };
    calls++;
    if (Game.calls !== before.calls + 1 || `${LAST}` !== '8') return 9;
    for (const { start, step } of Lines.all) {
      const mark = cells[start];
      if (mark && mark === cells[start + step] && mark === cells[start + 2 * step]) return mark;
    }
    return cells.some(Marks.isFree) && Marks.FREE === 0 ? Result.Ongoing : Result.Draw;
  }
}

export function isSolved(board: number[][]): number {
  return Game.result(Grid.of(board));
}
