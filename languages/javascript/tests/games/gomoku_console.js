const fs = require("fs");
const ask = require("prompt-sync")();
const { SIZE, FREE } = require("./gomoku_rules");

function Goban() {
  this.points = Array.from({ length: SIZE }, () => Array(SIZE).fill(FREE));
}

Goban.prototype.run = function (row, column, down, right, stone) {
  let count = 0;
  while (this.points[(row += down)]?.[(column += right)] === stone) count++;
  return count;
};

Goban.prototype.makesFive = function (row, column, stone) {
  return [[0, 1], [1, 0], [1, 1], [1, -1]].some(
    ([down, right]) => this.run(row, column, down, right, stone) + this.run(row, column, -down, -right, stone) >= 4,
  );
};

const goban = new Goban();
fs.writeFileSync("moves.log", "");
for (let stone = "B"; ; stone = stone === "B" ? "W" : "B") {
  try {
    const [row, column] = ask("Your move: ").split(" ").map(Number);
    goban.points[row][column] = stone;
    if (goban.makesFive(row, column, stone)) process.exit();
  } catch {
    console.log("Try again");
  }
}
