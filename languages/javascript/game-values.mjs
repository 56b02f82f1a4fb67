// Turns the values of ../games.md into JavaScript's, and back.
import { elementShowing } from './game-element.mjs';
import { areElements, isElement, isStub, isUnknown, known } from './game-stubs.mjs';

export const LONGEST_VALUE = 20_000;
const DEEPEST = 6;

/** Says why a line cannot be done. It is no Error, since taking a stack is slow. */
export class Unfit {
  constructor(reason) {
    this.reason = reason;
  }
}

/** Private names are rewritten to these, so that the driver can reach them. */
export const publicName = (name) => String(name).replace(/^#/, () => 'oxo$');

export const isObject = (value) => typeof value === 'object' && value !== null;

/** The value of a field, without running a getter. */
export const peek = (object, key) => Object.getOwnPropertyDescriptor(object, key)?.value;

export function asElements(json) {
  if (Array.isArray(json)) return json.map(asElements);
  if (typeof json !== 'string') throw new Unfit('an element shows only text');
  return elementShowing(json);
}

/** `old` is the value that it replaces, and `read(path)` gives that of a member. */
export function fromJson(json, old, read) {
  if (isElement(old)) return asElements(json);
  if (!isObject(json)) return json;
  if (Array.isArray(json)) {
    if (areElements(old)) return asElements(json);
    const items = json.map((item) => fromJson(item, undefined, read));
    return old instanceof Set ? new Set(items) : items;
  }
  if (json.member) return read(json.member);
  if (!json.dictionary) throw new Unfit('JavaScript has no such value');
  const entries = json.dictionary.map(([key, value]) => [
    Array.isArray(key) ? String(key) : key,
    fromJson(value, undefined, read),
  ]);
  return old instanceof Map ? new Map(entries) : Object.fromEntries(entries);
}

/** A stub within the value counts as something that the answer depends on. */
export function toJson(value) {
  let room = LONGEST_VALUE / 2;
  const convert = (value, depth) => {
    const inner = (item) => convert(item, depth + 1);
    if (value === undefined) return { member: 'undefined' };
    known(value);
    if (areElements(value)) return { other: 'elements' };
    if (isStub(value) || isUnknown(value)) return { other: 'an unknown value' };
    if (value === null || Number.isFinite(value)) return value;
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'function') return { other: 'a function' };
    if (!isObject(value)) return { other: String(value) };
    const isList = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
    const items = isList || value instanceof Map ? Array.from(value) : Object.entries(value);
    room -= items.length;
    if (depth === DEEPEST || room < 0) return { other: 'a large value' };
    return isList ? items.map(inner) : { dictionary: items.map((entry) => entry.map(inner)) };
  };
  const text = JSON.stringify(convert(value, 0));
  return text.length > LONGEST_VALUE ? '{"other":"a large value"}' : text;
}
