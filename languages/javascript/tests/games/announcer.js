const cells = ["", "", "", "", "", "", "", "", ""];
const wins = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

function checkResult() {
  for (const [a, b, c] of wins) {
    if (cells[a] !== "" && cells[a] === cells[b] && cells[a] === cells[c]) {
      setTimeout(() => alert(`${cells[a]} wins!`), 100);
      return;
    }
  }
  if (!cells.includes("")) document.querySelector("#result").textContent = "It is a draw";
}

document.querySelectorAll("button").forEach((button, i) => {
  button.onclick = () => {
    cells[i] = cells.filter(Boolean).length % 2 ? "O" : "X";
    checkResult();
  };
});
