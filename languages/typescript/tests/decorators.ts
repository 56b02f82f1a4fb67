// Without its decorator, the method counts the empty cells, and is wrong.
//DECORATOR

class Board {
  constructor(private cells: number[]) {}

  @positive
  hasRoom(): any {
    return this.cells.filter((cell) => cell === 0).length;
  }

  winner(): number | undefined {
    const lines = `012 345 678 036
      147 258 048 246`.split(/\s+/);
    //START
    return lines
      .map((line) => [...line].map((place) => this.cells[+place]))
      .find(([a, b, c]) => a && a === b && b === c)?.[0];
  }
}

export function isSolved(cells: number[][]): number {
  const board = new Board(cells.flat());
  return board.winner() ?? (board.hasRoom() === true ? -1 : 0);
}
