import fs from 'node:fs';
import { format } from 'node:util';

// Taken now, since the solution may replace it.
const { writeSync } = fs;

/** Output beyond this for one board is really written, so that the limit on output still holds. */
const MOST_DROPPED = 1000;

const isPlain = (item) => typeof item === 'string' || typeof item === 'number';

/**
 * No one reads what a function prints, and Node's streams take longer over a line than most
 * functions take over a board. Gives a function to call between boards.
 */
export function quietenConsole() {
  let printed = 0;
  console.log = (...items) => {
    const text = items.every(isPlain) ? items.join(' ') : format(...items);
    printed += text.length + 1;
    if (printed > MOST_DROPPED) writeSync(1, `${text}\n`);
  };
  return () => void (printed = 0);
}
