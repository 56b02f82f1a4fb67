// The cells of a page, for a check that looks them up by itself.
import { asRows, jQueryOf } from './game-element.mjs';
import { stub } from './game-stubs.mjs';

const FINDS_ALL = /^(querySelectorAll|getElementsBy\w+)$/;

/** The elements of the line that is being answered, in a list or in rows. */
let cells;
/** The first search that found cells, without its numbers. Any other is for something else. */
let searchForCells;

const JQUERY = ['$', 'jQuery'];
export const PAGE_NAMES = ['document', ...JQUERY];

/** The place that those name, as if it were a variable that holds the board. */
export const page = {
  name: 'document',
  get: () => stub('querySelectorAll()'),
  set(value) {
    cells = Array.isArray(value) ? value : undefined;
    searchForCells = undefined;
  },
};

/** The numbers in an id such as "b5", "cell-1-2" or "c12" are the indexes of its cell. */
function cellWithId(id) {
  // A check may look one step past the edge, as with [data-row='-1'].
  if (/['"=]-\d/.test(id)) return undefined;
  const isNested = Array.isArray(cells[0]);
  let numbers = String(id).match(/\d+/g) ?? [];
  if (isNested && numbers.length === 1) numbers = [...numbers[0]];
  if (numbers.length !== (isNested ? 2 : 1)) return undefined;
  return numbers.reduce((list, number) => list?.[Number(number)], cells);
}

const findsRows = (selector) => /(^|\s)(tr|\.?row)$/.test(selector) && Array.isArray(cells[0]);

function findWithJQuery(selector) {
  // The digit of a tag such as h1 numbers no cell.
  const isNumbered = /[#.[(].*\d/.test(selector);
  if (isNumbered) {
    const cell = cellWithId(selector);
    return cell && jQueryOf([cell]);
  }
  if (findsRows(selector)) return jQueryOf(asRows(cells));
  return /^(\.|td$|button$)|\s/.test(selector) ? jQueryOf(cells.flat()) : undefined;
}

function find(method, selector) {
  if (JQUERY.includes(method)) return findWithJQuery(selector);
  if (FINDS_ALL.test(method)) return findsRows(selector) ? asRows(cells) : cells.flat();
  // The digit of a tag such as h1 numbers no cell.
  const isById =
    method === 'getElementById' || (method === 'querySelector' && /[#[]/.test(selector));
  return isById ? cellWithId(selector) : undefined;
}

/** What a call of this method of the page finds, or undefined if that is not among the cells. */
export function lookUp(method, [selector]) {
  if (JQUERY.includes(method) && cells?.flat().includes(selector)) return jQueryOf([selector]);
  if (!cells || !['string', 'number'].includes(typeof selector)) return undefined;
  const search = `${method} ${String(selector).replace(/\d/g, '')}`;
  const found = search === (searchForCells ?? search) ? find(method, selector) : undefined;
  if (found) searchForCells = search;
  return found;
}
