const LINES = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

function hasWon(mark) {
  const won = LINES.some((line) => line.every((n) => $("#box" + n).hasClass(mark)));
  if (won) $("#message").text("The end");
  return won;
}

$(".box").on("click", function () {
  $(this).addClass(Math.random() < 0.5 ? "x" : "o");
  hasWon("x") || hasWon("o");
});
