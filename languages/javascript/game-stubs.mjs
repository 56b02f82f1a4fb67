// Stubs stand for whatever a game has outside itself, such as its page. Using one does nothing,
// but an answer that depends on one's value is no answer.

/** What a stub gives when it is converted. As a number it is NaN. */
const MARK = '\ufffc';

/** A game may take it for granted that these exist, as in `if (banner) banner.remove()`. */
const EXISTING =
  /^(document|(getElementById|querySelector(All)?|createElement|getContext|\$)\(\))$/;

const ELEMENT = /^(getElementById|querySelector)\(\)$/;
const ELEMENT_LIST = /^(querySelectorAll\(\)|getElementsBy\w+\(\)|children)$/;

/** A pattern such as `[a, b] = stub` must never run out. */
const ITEMS = 16;

const byName = new Map();
const names = new WeakMap();

/** The name of the first stub that has decided something, and of those that were converted. */
let decisive;
const converted = [];

let onUse;

/**
 * `listener(name, values)` hears of each call of a stub, and each assignment to a part of one. It
 * may give the call's result.
 */
export const listen = (listener) => void (onUse = listener);

export const isStub = (value) => typeof value === 'function' && names.has(value);

/** Whether a value is a stub or was made from one. */
export const isUnknown = (value) =>
  isStub(value) || Number.isNaN(value) || (typeof value === 'string' && value.includes(MARK));

/** A value that only goes back to the page, as in `score.textContent++`, has decided nothing. */
function use(name, values) {
  for (const value of values) {
    if (Number.isNaN(value)) converted.pop();
    if (typeof value !== 'string' || converted.length === 0) continue;
    for (let marks = value.split(MARK).length - 1; marks > 0; marks--) converted.pop();
  }
  return onUse(name, values);
}

function makeStub(name) {
  const convert = () => (converted.push(name), MARK);
  const symbols = {
    [Symbol.toPrimitive]: convert,
    [Symbol.iterator]: () => Array(ITEMS).fill(stub(name)).values(),
  };
  const call = (values) => use(name, values) ?? stub(name.endsWith(')') ? name : `${name}()`);
  // A bound function can be a constructor, and yet has no property that a proxy must leave alone.
  const self = new Proxy(function () {}.bind(), {
    get(_, key) {
      if (typeof key === 'symbol') return symbols[key];
      return key === 'toJSON' ? convert : stub(/^\d/.test(key) ? name : key);
    },
    set(_, key, value, receiver) {
      // The receiver may be an object of a class that extends a stub.
      const field = { value, writable: true, enumerable: true, configurable: true };
      if (receiver !== self) return Reflect.defineProperty(receiver, key, field);
      use(String(key), [value]);
      return true;
    },
    ownKeys: (target) => (known(self), Reflect.ownKeys(target)),
    apply: (_, __, values) => call(values),
    construct: (_, values, kind) => (kind === self ? call(values) : Object.create(kind.prototype)),
  });
  names.set(self, name);
  return self;
}

/** The name is only for messages and listeners, so one stub serves all who use it. */
export function stub(name) {
  if (!byName.has(name)) byName.set(name, makeStub(name));
  return byName.get(name);
}

/** An object with these parts, whose other parts are stubs. */
export const stubWith = (parts) => Object.setPrototypeOf(parts, stub('module'));

/** Whether it is what jQuery has found. */
export const isSelection = (value) => names.get(value) === '$()';

/** Whether it is a list of the page's elements, which may be a game's only board. */
export const areElements = (value) =>
  Array.isArray(value)
    ? value.flat().length > 0 && value.flat().every(isStub)
    : isSelection(value) || ELEMENT_LIST.test(names.get(value) ?? '');

export const isElement = (value) => ELEMENT.test(names.get(value) ?? '');

export function known(value) {
  if (isStub(value)) decisive ??= names.get(value);
  return value;
}

/** The checks that game-uses.mjs asks for. Each gives the value to go on with. */
export const checks = {
  known,
  tested: (value) => (isStub(value) && !EXISTING.test(names.get(value)) ? known(value) : value),
  count: (value) => (isStub(value) ? 0 : value),
  limit(value) {
    if (value === undefined || Number.isNaN(value)) decisive ??= "a loop's limit";
    return value;
  },
};

/** Gives the name of what the code has depended on since the last call, if anything. */
export function takeDependence() {
  const name = decisive ?? converted[0];
  decisive = undefined;
  if (converted.length > 0) converted.length = 0;
  return name;
}
