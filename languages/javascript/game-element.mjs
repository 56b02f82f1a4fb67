// An element of a page that shows a mark in each way that a game may look for it.
import { stub, stubWith } from './game-stubs.mjs';

const HOLDS_A_MARK = /player|mark|value|owner|symbol|class|colou?r/i;

/** A method of jQuery's, which reads if it gets no value to write. */
const reader = (name, mark) => (value) => (value === undefined ? mark : stub(name)(value));

const attribute = (method, mark) => (name, value) =>
  HOLDS_A_MARK.test(name) && value === undefined ? mark : stub(method)(name, value);

export function elementShowing(mark) {
  const hasClass = (name) => name === mark;
  return stubWith({
    textContent: mark,
    innerText: mark,
    innerHTML: mark,
    value: mark,
    className: mark,
    classList: stubWith({ contains: hasClass, 1: mark || undefined }),
    style: stubWith({ backgroundColor: mark }),
    getAttribute: attribute('getAttribute', mark || null),
    hasClass,
    text: reader('text', mark),
    html: reader('html', mark),
    val: reader('val', mark),
  });
}
