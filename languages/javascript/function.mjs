// Gives boards to a JavaScript function. The web page uses this file too.
import { describeValue, makeBoard } from './values.mjs';

// Looking at every shared object takes longer than most solutions do, so it is done only this often.
// If it finds a new kind of change, the boards since the last look are asked again.
const BOARDS_BETWEEN_LOOKS = 256;

/** Source that hands over the entry point before any of the user's code can throw. */
export function entryPrelude(source, identifier) {
  const strict = /^(\s|\/\/.*|\/\*[^]*?\*\/)*['"]use strict['"]/.test(source)
    ? "'use strict';"
    : '';
  return `${strict}oxoKeep(() => ${identifier});`;
}

function firstFunction(getters) {
  for (const get of getters) {
    try {
      if (typeof get() === 'function') return get();
    } catch {
      // It is not defined, or not yet.
    }
  }
}

/** Calls the entry point, which `found` is unless it is a method of that class. */
function callEntry(found, name, owner, board) {
  if (!owner) return found(board);
  return typeof found[name] === 'function' ? found[name](board) : new found()[name](board);
}

/**
 * `host.load(keep)` runs the source anew. It passes `keep` some ways to get the entry point, the
 * best first, and returns a promise only if it must be waited for.
 */
export async function runFunction({ lines, fresh, shape, name, owner }, host) {
  let entry;
  let firstUnchecked = 0;
  for (let i = 0; i < lines.length; i++) {
    if (fresh || i === 0) {
      let getters = [];
      let stopped = [];
      try {
        const loading = host.load((...given) => (getters = given));
        if (loading) await loading;
      } catch (error) {
        stopped = host.describeError(error).slice(1);
      }
      entry = firstFunction(getters);
      if (!entry) return host.report(['missing', ...stopped]);
      if (stopped.length > 0 && i === 0) host.report(['stopped', ...stopped]);
    }
    let record;
    try {
      record = describeValue(callEntry(entry, name, owner, makeBoard(lines[i], shape)));
    } catch (error) {
      record = host.describeError(error);
    }
    if (!fresh) {
      host.report(record);
      continue;
    }
    const looks = i % BOARDS_BETWEEN_LOOKS === 0 || i === lines.length - 1;
    const changedBefore = host.snapshot.changed.size;
    const restored = host.snapshot.restore(looks);
    host.report(record);
    if (host.snapshot.changed.size > changedBefore && i > firstUnchecked) {
      host.report(['retract', String(i - firstUnchecked)]);
      i = firstUnchecked;
    }
    if (looks) firstUnchecked = i + 1;
    if (!restored) return host.report(['isolate']);
  }
}
