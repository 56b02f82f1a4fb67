// An element of a page that shows a mark in each way that a game may look for it.
import { stub, stubWith } from './game-stubs.mjs';

const HOLDS_A_MARK = /player|mark|value|owner|symbol|class|colou?r/i;
const SETS_ANY_ATTRIBUTE = ['attr', 'prop', 'setAttribute'];

/** The names of the fields and the setters through which the game stores anything. */
let stored = [];
export const setStored = (names) => void (stored = names);

/** A check that reads a value or data which the game never stores would seem right, and not be. */
const mayStore = (...ways) => [...ways, ...SETS_ANY_ATTRIBUTE].some((way) => stored.includes(way));

export const elementShowing = (mark) =>
  stubWith({
    textContent: mark,
    innerText: mark,
    innerHTML: mark,
    value: mayStore('value', 'val') ? mark : stub('value'),
    className: mark,
    classList: stubWith({ contains: (name) => name === mark, 1: mark || undefined }),
    style: stubWith({ backgroundColor: mark }),
    getAttribute: (name) => (HOLDS_A_MARK.test(name) ? mark || null : stub('getAttribute()')),
  });

/** The rows of a table, which unlike lists cannot be indexed. */
export const asRows = (lists) => lists.map((cells) => stubWith({ children: cells, cells }));

/** A cell stands for what is in it too, such as a button. */
const within = (element) => (Array.isArray(element.cells) ? element.cells : element);

/** What jQuery gives for some elements. Its methods read the first, and it has no element's fields. */
export function jQueryOf(elements) {
  const [first] = elements;
  const mark = first?.textContent;
  const reader = (name, shown) => (value) => (value === undefined ? shown : stub(name)(value));
  // Any selector but a tag may pick only some of them.
  const inner = (tag = 'td') =>
    /^\w+$/.test(tag) ? jQueryOf(elements.flatMap(within)) : stub('find()');
  // Browsers give this in the form rgb(...), so to compare it with "red" is a fault.
  const colour = typeof mark === 'string' && !mark.startsWith('rgb') ? stub('css()') : mark;
  return stubWith({
    ...elements,
    length: elements.length,
    get: (i) => (i === undefined ? elements : elements.at(i)),
    eq: (i) => jQueryOf(elements.at(i) ? [elements.at(i)] : []),
    find: inner,
    children: inner,
    each: (visit) => void elements.some((item, i) => visit.call(item, i, item) === false),
    hasClass: (name) => elements.some((item) => item.className === name),
    text: elements.length > 1 ? stub('text') : reader('text', mark ?? ''),
    html: reader('html', mark),
    val: reader('val', first?.value),
    css: (name, value) =>
      value === undefined && /^background-?color$/i.test(name) ? colour : stub('css()'),
    data: (name, value) =>
      value === undefined && HOLDS_A_MARK.test(name) && mayStore('data', 'dataset')
        ? mark || undefined
        : stub('data()'),
  });
}
