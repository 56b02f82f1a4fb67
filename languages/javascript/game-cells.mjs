// A board with an object for each cell stands for the marks in them.
import { isStub, stubWith } from './game-stubs.mjs';
import { isObject } from './game-values.mjs';

const NAMES_A_MARK =
  /^(get)?(value|val|mark|marker|symbol|sign|token|piece|owner|player|content)$/i;
/** These count only in a cell with none of the names above, since they may be for its looks. */
const MAY_NAME_A_MARK = /^(get)?(colou?r|state)$/i;

/** The one field or getter method that gives a cell's mark, if it has just one. */
function markKey(cell) {
  if (!isObject(cell) || isStub(Object.getPrototypeOf(cell))) return;
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(cell) ?? {});
  const named = (pattern) => [...Object.keys(cell), ...methods].filter((key) => pattern.test(key));
  const keys = named(NAMES_A_MARK).length > 0 ? named(NAMES_A_MARK) : named(MAY_NAME_A_MARK);
  return keys.length === 1 ? keys[0] : undefined;
}

/** That key, if the value is a list or rows of at least nine cells. */
export function keyOfCells(value) {
  const first = Array.isArray(value) && (Array.isArray(value[0]) ? value[0][0] : value[0]);
  const key = markKey(first);
  return key && value.flat().length >= 9 ? key : undefined;
}

const eachCell = (part, convert) =>
  Array.isArray(part) ? part.map((item) => eachCell(item, convert)) : convert(part);

export const marksIn = (board, key) =>
  eachCell(board, (cell) => (typeof cell?.[key] === 'function' ? cell[key]() : cell?.[key]));

/** Cells like those of the `board`, of which nothing is known but their marks. */
export function cellsLike(board, key, marks) {
  const isMethod = typeof board.flat()[0][key] === 'function';
  return eachCell(marks, (mark) => stubWith({ [key]: isMethod ? () => mark : mark }));
}
