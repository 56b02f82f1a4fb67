// Reads and sets a game's variables by their paths, and puts them back.
import { page, PAGE_NAMES } from './game-page.mjs';
import { isStub, stub } from './game-stubs.mjs';
import { isObject, peek, publicName, Unfit } from './game-values.mjs';

/** Putting back more items than this for each line would take longer than the calls do. */
const MOST_WATCHED = 1000;

const isCode = (value) => typeof value === 'function' && !isStub(value);
const hasFields = (value) => isCode(value) || (isObject(value) && !Array.isArray(value));

const fieldsOf = (object) => Object.keys(object).map((key) => [key, peek(object, key)]);

function descriptorOf(object, key) {
  if (!object || isStub(object)) return undefined;
  const own = Object.getOwnPropertyDescriptor(object, key);
  return own ?? descriptorOf(Object.getPrototypeOf(object), key);
}

/** The place of a field of what is at another place. It need not exist yet. */
function fieldOf(place, name) {
  const key = publicName(name);
  const object = place?.get();
  if (!hasFields(object)) return undefined;
  if (descriptorOf(object, key)?.get) {
    const backing = [`#${name}`, `_${name}`].find((each) => descriptorOf(object, publicName(each)));
    return backing && fieldOf(place, backing);
  }
  return {
    name: `${place.name}.${name}`,
    isMissing: !descriptorOf(object, key),
    get: () => place.get()[key],
    set(value) {
      if (!Reflect.set(place.get(), key, value)) throw new Unfit(`${name} is frozen`);
    },
  };
}

const NAMES_A_BOARD = /board|grid|field|cells|squares/i;
const isBoard = (value) => Array.isArray(value) && value.flat().length >= 9;

/** A call such as `Gameboard.getBoard()` leads to a list that may have no name within reach. */
function listFrom(owner, name) {
  if (!/^get/.test(name) || !NAMES_A_BOARD.test(`${owner?.name}.${name}`)) return undefined;
  const getter = isObject(owner?.get()) && owner.get()[name];
  if (!isCode(getter) || getter.length > 0) return undefined;
  const get = () => owner.get()[name]();
  try {
    if (!isBoard(get()) || get() !== get()) return undefined;
  } catch {
    return undefined;
  }
  return { name: `${owner.name}.${name}()`, kind: 'const', get, set: () => {} };
}

/** Whether a value is the likes of `board = Gameboard()`, whose own `board` has the cells. */
const isModule = (value) => isObject(value) && fieldsOf(value).some(([, field]) => isCode(field));

export class Variables {
  #scopes;
  #self;
  #places = new Map();
  #values;
  #objects = new Map();
  #undo = [];

  /** The `scopes` are in the order in which to search them. `self` is the place of `this`. */
  constructor(scopes, self) {
    this.#scopes = scopes;
    this.#self = self;
    const variables = scopes.flatMap((scope) => [...scope.values()]);
    this.#values = variables.map((variable) => [variable, variable.get()]);
    const queue = [self.get(), ...this.#values.map(([, value]) => value)];
    let room = MOST_WATCHED;
    for (const object of queue) {
      if (!(isObject(object) || isCode(object)) || this.#objects.has(object)) continue;
      const isList = Array.isArray(object);
      // Fields are assigned as a whole, so they are put back however many there are.
      if ((isList || ArrayBuffer.isView(object)) && (room -= object.length + 1) < 0) continue;
      const items = isList ? [...object] : fieldsOf(object);
      if (isCode(object) && items.length === 0) continue;
      this.#objects.set(object, items);
      if (room > 0) queue.push(...(isList ? items : items.map(([, value]) => value)));
    }
  }

  /** Gives the place of a path: its `name` in a test, its `kind`, `get()` and `set(value)`. */
  find(path) {
    if (!this.#places.has(path)) this.#places.set(path, this.#search(path));
    const place = this.#places.get(path);
    if (!place) throw new Unfit(`${path} is no variable`);
    return place;
  }

  #search(path) {
    if (path === 'undefined') return { name: path, get: () => undefined };
    if (PAGE_NAMES.includes(path)) return page;
    const [first, ...keys] = path.split('.');
    const roots = first === 'this' ? this.#objectsInReach() : this.#named(first);
    const places = roots
      .map(
        (root) =>
          listFrom(keys.slice(0, -1).reduce(fieldOf, root), keys.at(-1)) ??
          keys.reduce(fieldOf, root),
      )
      .filter((place) => place && !isCode(place.get()));
    const existing = places.filter(({ isMissing }) => !isMissing);
    return existing.find(({ get }) => !isModule(get())) ?? existing[0] ?? places[0];
  }

  #named(name) {
    const variables = this.#scopes.flatMap((scope) => {
      const variable = scope.get(name);
      // A check that calls `setWinner` answers in `winner`.
      if (variable?.state) return { ...scope.get(variable.state), set: undefined };
      return variable ? { ...variable, scope } : [];
    });
    // And so does one that calls `this.setState({ winner })`.
    const state = fieldOf(fieldOf(this.#self, 'state'), name);
    return state && !state.isMissing ? [...variables, { ...state, set: undefined }] : variables;
  }

  /** A check may call a method of another object, in which `this` is that object. */
  #objectsInReach() {
    const self = this.#self.get();
    const parts = isObject(self) ? Object.keys(self).map((key) => fieldOf(this.#self, key)) : [];
    const others = [...parts, ...this.#values.map(([variable]) => variable)];
    return [this.#self, ...others.filter((place) => isObject(place?.get()))];
  }

  set(place, value) {
    if (!place.set) throw new Unfit(`${place.name} cannot be set by that name`);
    for (const name of place.derived ?? []) place.scope.get(name).set(stub(name));
    const old = place.get();
    if (this.#fill(old, value)) return;
    place.set(value);
    this.#undo.push(() => place.set(old));
  }

  /** Copies a list into the old one, as a game does, since other names may stand for that too. */
  #fill(list, items, filled = new Set()) {
    if (!Array.isArray(list) || !Array.isArray(items)) return false;
    if (!Object.isExtensible(list) || filled.has(list)) return false;
    const before = list.slice();
    filled.add(list);
    this.#undo.push(() => refill(list, before));
    refill(
      list,
      items.map((item, i) => (this.#fill(before[i], item, filled) ? before[i] : item)),
    );
    return true;
  }

  restore() {
    while (this.#undo.length > 0) this.#undo.pop()();
    for (const [variable, value] of this.#values) variable.set(value);
    for (const [object, items] of this.#objects) {
      if (Array.isArray(object)) refill(object, items);
      else restoreFields(object, items);
    }
  }
}

function refill(list, items) {
  if (list.length !== items.length) list.length = items.length;
  for (let i = 0; i < items.length; i++) if (!Object.is(list[i], items[i])) list[i] = items[i];
}

function restoreFields(object, fields) {
  for (const [key, value] of fields) {
    if (!Object.is(peek(object, key), value)) Reflect.set(object, key, value);
  }
  const keys = Object.keys(object);
  if (keys.length === fields.length) return;
  for (const key of keys) {
    if (!fields.some(([known]) => known === key)) Reflect.deleteProperty(object, key);
  }
}
