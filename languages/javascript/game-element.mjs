// An element of a page that shows a mark in each way that a game may look for it.
import { stub, stubWith } from './game-stubs.mjs';

const HOLDS_A_MARK = /player|mark|value|owner|symbol|class|colou?r/i;

export const elementShowing = (mark) =>
  stubWith({
    textContent: mark,
    innerText: mark,
    innerHTML: mark,
    value: mark,
    className: mark,
    classList: stubWith({ contains: (name) => name === mark, 1: mark || undefined }),
    style: stubWith({ backgroundColor: mark }),
    getAttribute: (name) => (HOLDS_A_MARK.test(name) ? mark || null : stub('getAttribute()')),
  });

/** The rows of a table, which unlike lists cannot be indexed. */
export const asRows = (lists) => lists.map((cells) => stubWith({ children: cells, cells }));

/** What jQuery gives for some elements. Its methods read the first, and it has no element's fields. */
export function jQueryOf(elements) {
  const mark = elements[0].textContent;
  const reader = (name) => (value) => (value === undefined ? mark : stub(name)(value));
  return stubWith({
    ...elements,
    length: elements.length,
    get: (i) => (i === undefined ? elements : elements[i]),
    eq: (i) => (elements[i] ? jQueryOf([elements[i]]) : stub('eq()')),
    each: (visit) => void elements.some((item, i) => visit.call(item, i, item) === false),
    hasClass: (name) => elements.some((item) => item.className === name),
    text: elements.length === 1 ? reader('text') : stub('text'),
    html: reader('html'),
    val: reader('val'),
    data: (name, value) =>
      value === undefined && HOLDS_A_MARK.test(name) ? mark || undefined : stub('data()'),
  });
}
