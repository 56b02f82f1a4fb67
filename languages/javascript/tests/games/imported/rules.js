import { Gameboard } from "./board.js";

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

export function hasWon(mark) {
  const now = Gameboard.getBoard();
  return LINES.some((line) => line.every((i) => now[i] === mark));
}

export const PLAYERS = ["X", "O"];
