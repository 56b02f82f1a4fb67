document.addEventListener("DOMContentLoaded", () => {
  const Table = () => {
    const squares = ["", "", "", "", "", "", "", "", ""];
    return { read: () => squares, put: (at, mark) => (squares[at] = mark) };
  };

  const referee = (function () {
    const table = Table();
    const lines = [[0, 4, 8], [2, 4, 6]];
    for (let i = 0; i < 3; i++) lines.push([3 * i, 3 * i + 1, 3 * i + 2], [i, i + 3, i + 6]);

    return {
      play(at, turn) {
        table.put(at, turn % 2 ? "O" : "X");
      },
      findWinner() {
        const now = table.read();
        const line = lines.find(([a, b, c]) => now[a] !== "" && now[a] === now[b] && now[a] === now[c]);
        return line ? now[line[0]] : null;
      },
    };
  })();

  let turn = 0;
  document.body.onclick = (event) => {
    referee.play(event.target.id, turn++);
    document.title = referee.findWinner();
  };
});
