const LINES = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
let mover = "X";

function mark(number) {
  return document.getElementById("b" + number).innerText;
}

function hasWinner() {
  return LINES.some(([a, b, c]) => mark(a) !== "" && mark(a) === mark(b) && mark(b) === mark(c));
}

document.body.addEventListener("click", (event) => {
  event.target.innerText = mover;
  if (hasWinner()) alert(mover + " wins");
  mover = mover === "X" ? "O" : "X";
});
