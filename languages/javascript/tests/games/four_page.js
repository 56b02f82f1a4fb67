// The page builds the rack once it has loaded, and the check colours what it finds.
var rack;
var ROWS = 6, COLUMNS = 7;
const slots = Array.from(document.querySelectorAll(".slot"));
const score = document.getElementById("score");
const steps = [];

window.onload = function () {
  rack = [];
  for (let r = 0; r < ROWS; r++) rack.push(Array(COLUMNS).fill(" "));
  steps.push([0, 1], [1, 0], [1, 1], [1, -1]);
  slots.forEach((slot, i) => slot.addEventListener("click", () => drop(i % COLUMNS)));
};

let mover = Math.random() < 0.5 ? "R" : "Y";

function drop(column) {
  const row = rack.findLastIndex((cells) => cells[column] === " ");
  rack[row][column] = mover;
  if (hasFour(mover)) alert(mover + " wins");
  mover = mover === "R" ? "Y" : "R";
}

function hasFour(disc) {
  for (let r = 0; r < ROWS; r++) {
    for (let c = 0; c < COLUMNS; c++) {
      for (const [down, right] of steps) {
        if ([0, 1, 2, 3].every((n) => rack[r + n * down]?.[c + n * right] === disc)) {
          slots[r * COLUMNS + c].classList.add("won");
          slots.forEach((slot) => (slot.disabled = true));
          if (score) score.textContent++;
          return true;
        }
      }
    }
  }
  return false;
}
