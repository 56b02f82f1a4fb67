const game = { rows: [[], [], []] };
const table = document.getElementById("table");
for (let r = 0; r < table.rows.length; r++) game.rows[r].push(...table.rows[r].cells);

function hasWon(mark) {
  const has = (r, c) => game.rows[r][c].textContent === mark;
  const all = (test) => [0, 1, 2].every(test);
  const straight = [0, 1, 2].some((i) => all((j) => has(i, j)) || all((j) => has(j, i)));
  return straight || all((i) => has(i, i)) || all((i) => has(i, 2 - i));
}

table.addEventListener("click", () => hasWon("X") || hasWon("O"));
