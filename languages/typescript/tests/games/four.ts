import * as readline from "node:readline/promises";

enum Disc {
  None = " ",
  Red = "R",
  Yellow = "Y",
}

class Rack {
  #slots: Disc[][];
  private readonly terminal = readline.createInterface(process.stdin, process.stdout);

  constructor(private rows: number = 6, private columns: number = 7) {
    this.#slots = Array.from({ length: rows }, () => <Disc[]>Array(columns).fill(Disc.None));
    void this.play();
  }

  async play(): Promise<void> {
    for (let disc = Disc.Red; this.winner() === Disc.None; disc = disc === Disc.Red ? Disc.Yellow : Disc.Red) {
      const column = Number(await this.terminal.question("Column: "));
      this.#slots.findLast((row) => row[column] === Disc.None)![column] = disc;
    }
  }

  private winner(): Disc {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.columns; c++) {
        const disc = this.#slots[r][c];
        for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
          const isFour = [1, 2, 3].every((n) => this.#slots[r + n * down]?.[c + n * right] === disc);
          if (disc !== Disc.None && isFour) return disc;
        }
      }
    }
    return Disc.None;
  }
}

new Rack();
