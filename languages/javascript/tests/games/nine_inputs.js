const grid = {};
for (let n = 1; n <= 9; n++) grid["b" + n] = document.getElementById("b" + n);

function play(first) {
  this.value = first ? "X" : "O";
}

const same = (mark, a, b, c) => a === mark && b === mark && c === mark;

function hasWon(mark) {
  return same(mark, grid.b1.value, grid.b2.value, grid.b3.value) || same(mark, grid.b4.value, grid.b5.value, grid.b6.value) ||
    same(mark, grid.b7.value, grid.b8.value, grid.b9.value) || same(mark, grid.b1.value, grid.b4.value, grid.b7.value) ||
    same(mark, grid.b2.value, grid.b5.value, grid.b8.value) || same(mark, grid.b3.value, grid.b6.value, grid.b9.value) ||
    same(mark, grid.b1.value, grid.b5.value, grid.b9.value);
}
