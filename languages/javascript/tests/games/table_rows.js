const rows = document.querySelectorAll("tr");
const colours = ["red", "yellow"];

function colourAt(row, column) {
  return rows[row].children[column].style.backgroundColor;
}

function checkWin() {
  for (let row = 0; row < 6; row++) {
    for (let column = 0; column < 7; column++) {
      for (const [down, across] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
        if (row + 3 * down > 5 || column + 3 * across > 6 || column + 3 * across < 0) continue;
        const own = colourAt(row, column);
        if (own !== "white" && [1, 2, 3].every((i) => colourAt(row + i * down, column + i * across) === own)) return true;
      }
    }
  }
  return false;
}
