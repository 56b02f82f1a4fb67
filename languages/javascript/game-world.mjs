// Loads a game file without starting the game, and reaches the functions inside it.
import { GameStarted } from './game-globals.mjs';
import { checks, isStub, isUnknown, stub } from './game-stubs.mjs';
import { isObject, peek, publicName, Unfit } from './game-values.mjs';

export const PARAMETERS = ['oxo$', 'require', 'module', 'exports'];

/** A statement that takes more turns of loops than this while loading is taken for the game's loop. */
const MOST_STEPS = 1_000_000;

/** The part of `oxo$` that is the same for every file. */
class Runtime {
  stub = stub;
  element = () => stub('JSX');
  from = (items, ...rest) => (isStub(items) ? items : Array.from(items, ...rest));

  set constant(_) {
    throw new TypeError('Assignment to constant variable.');
  }
}
Object.assign(Runtime.prototype, checks);

/** One load of a game file. */
export class World {
  /** The variables of each scope of the game's own file that has been entered, by its slot. */
  scopes = new Map();
  /** Changes of React's state that are still to be made. */
  updates = [];
  loadHandlers = [];
  /** What the call has printed and the handlers of its timeouts, if its line asks what it prints. */
  output;
  #files;
  #package;
  #modules = new Map();
  #kept = new Map();
  /** The arguments with which the file itself first calls each constructor. */
  #constructions = new Map();
  /** While loading, the slots that have been met. Only the first meeting counts. */
  #met;
  #steps = 0;
  /** The lengths of the variables' lists when the last statement began. */
  #lengths = [];

  /** Each of the `files` has its compiled code as `run`. */
  constructor(files, findPackage) {
    this.#files = files;
    this.#package = findPackage;
  }

  global(name) {
    return this.scopes.get(0)?.get(name);
  }

  stop() {
    // A loop that catches this and tries again ends at its next turn.
    this.#steps = MOST_STEPS;
    throw new GameStarted('it reads input or uses chance');
  }

  load() {
    this.#loading(() => this.#require(0));
    for (const handler of this.loadHandlers.splice(0)) this.#loading(() => handler(stub('$')));
    const isUnset = (name) => this.global(name) && this.global(name).get() === undefined;
    for (const { name, setsUp, scope, slot, assigns } of this.#files[0].functions) {
      // p5 calls `setup`, and a page's HTML may call any of the others.
      const isDue = setsUp && scope === 0 && (name === 'setup' || assigns.some(isUnset));
      if (isDue && !this.scopes.has(slot)) this.#loading(this.#kept.get(slot));
    }
  }

  /** Gives `call(values)` for a function, and the object `self` if it is a method. */
  reach(entry, constructorValues) {
    const { name, role, slot, holder, isGetter } = entry;
    if (!role) return {};
    const around = this.#files[0].functions.find((each) => each.slot === entry.scope);
    const isThere = () => this.#kept.has(slot) || this.#kept.has(holder);
    if (around && (around.constructs || !isThere())) this.#enter(around, constructorValues);
    if (!isThere()) throw new Unfit(`${name} is not defined while the file loads`);
    const held = this.#kept.get(holder);
    if (role === 'constructor') return { call: () => this.#construct(held, constructorValues) };
    const self = role === 'instance' ? this.#construct(held, constructorValues) : held;
    const own = role === 'instance' ? undefined : this.#kept.get(slot);
    if (entry.constructs && own) return { call: () => this.#construct(own, constructorValues) };
    if (own) {
      // A module such as `return { cells, hasWinner }` makes a free function its method.
      const values = this.#variables().map(({ get }) => get());
      const module = self ?? values.find((each) => isObject(each) && peek(each, name) === own);
      return { self: module, call: (given) => own.apply(module, given) };
    }
    const key = publicName(name);
    return { self, call: isGetter ? () => self[key] : (values) => self[key](...values) };
  }

  /** Runs a function only so that those inside it come to exist. */
  #enter(entry, constructorValues) {
    const { call } = this.reach(entry, constructorValues);
    if (entry.constructs) call();
    else this.#loading(() => call(Array(entry.parameters).fill(stub('an argument'))));
  }

  #construct(kind, values) {
    let object;
    const own = this.#constructions.get(kind) ?? [];
    const length = Math.max(kind.length, values.length, own.length);
    const fill = (_, i) => values[i] ?? (i < own.length ? own[i] : stub('an argument'));
    this.#loading(() => (object = new kind(...Array.from({ length }, fill))));
    return object ?? Object.create(kind.prototype);
  }

  #loading(action) {
    this.#met = new Set();
    this.#begin();
    try {
      action();
    } catch (error) {
      this.#recover(error);
    }
    this.#met = undefined;
    this.updates.length = 0;
    for (const variable of this.#variables()) {
      const value = variable.get();
      if (!isStub(value) && isUnknown(value)) variable.set(stub(variable.name));
    }
  }

  #variables() {
    return [...this.scopes.values()].flatMap((scope) => [...scope.values()]);
  }

  #begin() {
    this.#steps = 0;
    const lists = this.#variables().filter(({ get }) => Array.isArray(get()));
    this.#lengths = lists.map((variable) => [variable, variable.get().length]);
  }

  /** A table of lines that was left half built would make a right check look wrong. */
  #recover(error) {
    this.#steps = 0;
    if (error instanceof GameStarted) return;
    for (const [{ name, get, set }, length] of this.#lengths) {
      if (get()?.length !== length) set(stub(name));
    }
  }

  #isFirst(key) {
    return !this.#met.has(key) && Boolean(this.#met.add(key));
  }

  #runtime(index, module, require) {
    return Object.assign(new Runtime(), {
      exports: module.exports,
      imported: (request, name) => importFrom(require(request), name),
      enter: (slot, variables) => {
        if (!this.#met || !this.#isFirst(`scope ${slot} of ${index}`)) return false;
        if (index === 0)
          this.scopes.set(slot, new Map(variables().map((each) => [each.name, each])));
        return true;
      },
      keep: (slot, value) => {
        if (this.#met && index === 0 && this.#isFirst(slot)) this.#kept.set(slot, value);
        return value;
      },
      constructs: (kind, values) => {
        if (this.#met && !this.#constructions.has(kind)) this.#constructions.set(kind, values);
      },
      begin: () => this.#met && this.#begin(),
      recover: (error, isGuarded) => {
        if (!isGuarded || !this.#met) throw error;
        this.#recover(error);
      },
      step: () => {
        if (this.#met && ++this.#steps > MOST_STEPS) throw new GameStarted('it runs without end');
      },
      setter: (get, set) => (change) => {
        this.updates.push(() => set(typeof change === 'function' ? change(get()) : change));
      },
    });
  }

  #require(index) {
    const { run, imports, path } = this.#files[index];
    if (!run) return stub(path);
    if (!this.#modules.has(index)) {
      const module = { exports: {} };
      const require = (request) =>
        Object.hasOwn(imports, request) ? this.#require(imports[request]) : this.#package(request);
      this.#modules.set(index, module);
      const runtime = this.#runtime(index, module, require);
      run.call(module.exports, runtime, require, module, module.exports);
    }
    return this.#modules.get(index).exports;
  }
}

function importFrom(exports, name) {
  if (name === '*') return exports;
  if (isStub(exports)) return name === 'default' ? exports : exports[name];
  if (Object.hasOwn(exports, name)) return exports[name];
  return name === 'default' ? exports : stub(name);
}
