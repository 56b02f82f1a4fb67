// The page's elements are the only board.
const CROSS = "x";
const RING = "circle";
const ROUTES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [0, 4, 8], [2, 4, 6]];
const squares = document.querySelectorAll(".square");
let mover = CROSS;

squares.forEach((square) =>
  square.addEventListener("click", () => {
    square.classList.add(mover);
    if (hasWon(mover)) alert("The game is over");
    mover = mover === CROSS ? RING : CROSS;
  }),
);

function hasWon(mark) {
  return ROUTES.some((route) => route.every((i) => squares[i].classList.contains(mark)));
}
