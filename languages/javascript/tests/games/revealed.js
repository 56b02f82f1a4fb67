const game = (function () {
  const cells = ["", "", "", "", "", "", "", "", ""];
  const lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

  function hasWon(mark) {
    return this.lines.some((line) => line.every((n) => cells[n] === mark));
  }

  return { lines, hasWon };
})();

console.log(game.hasWon("X"), game.hasWon("O"));
