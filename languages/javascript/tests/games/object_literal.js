const match = {
  grid: [[0, 0, 0], [0, 0, 0], [0, 0, 0]],
  winner: 0,
  sums() {
    const sum = (at) => at(0) + at(1) + at(2);
    const g = this.grid;
    return [
      ...[0, 1, 2].flatMap((n) => [sum((i) => g[n][i]), sum((i) => g[i][n])]),
      sum((i) => g[i][i]),
      sum((i) => g[i][2 - i]),
    ];
  },
  checkWinner: function () {
    if (this.sums().includes(3)) this.winner = 1;
    if (this.sums().includes(-3)) this.winner = -1;
  },
};

$(".cell").on("click", function () {
  match.grid[$(this).data("row")][$(this).data("column")] = $(".taken").length % 2 ? -1 : 1;
  match.checkWinner();
});
//TEST
