const squares = Array(9).fill("");

export const Gameboard = {
  getBoard: () => squares,
  put: (at, mark) => (squares[at] = mark),
};
