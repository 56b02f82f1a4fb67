// Answers the lines of a game's job.
import { cellsLike, keyOfCells, marksIn } from './game-cells.mjs';
import { asRows, jQueryOf, setStored } from './game-element.mjs';
import { GameStarted, installGlobals } from './game-globals.mjs';
import { page, PAGE_NAMES } from './game-page.mjs';
import {
  areElements,
  isElement,
  isSelection,
  isStub,
  isUnknown,
  known,
  stub,
  stubWith,
  takeDependence,
} from './game-stubs.mjs';
import { asElements, fromJson, toJson, Unfit } from './game-values.mjs';
import { Variables } from './game-variables.mjs';
import { PARAMETERS, World } from './game-world.mjs';
import { describeError, Exit } from './values.mjs';

/** Each board may come with other arguments for the constructor. */
const MOST_LOADS_KEPT = 200;

const ASYNCHRONOUS = new Unfit('the function is asynchronous');
const PRINTED = '<printed>';
const MOST_PRINTED = 500;

/** What stands for a function in a line that reads a global. */
const TOP_LEVEL = { name: '', owner: '', scope: 0 };

/** The globals pass on to this world what the game asks of them. */
let world;

/** The items that pass a test, or else all of them. */
function preferring(items, test) {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/** Of two functions that are alike, the later has replaced the earlier. */
function choose(functions, owner, name, count) {
  if (!name && count === undefined) return TOP_LEVEL;
  const last = (path) => path.split('.').at(-1);
  const named = functions.filter((entry) => entry.name === name);
  const owned = preferring(named, (entry) => last(entry.owner) === last(owner));
  const entry = preferring(owned, ({ parameters }) => parameters === count).at(-1);
  if (!entry) throw new Unfit(`there is no function ${name}`);
  return entry;
}

/** Those around the function, from the inside out, and then those of the modules that it may call. */
function scopesFor(entry, functions) {
  const slots = [];
  for (let inner = entry; inner; inner = functions.find(({ slot }) => slot === inner.scope)) {
    slots.push(inner.scope);
  }
  const others = [...world.scopes.keys()].filter((slot) => slot !== entry.slot);
  return [...new Set([...slots, ...others])].flatMap((slot) => world.scopes.get(slot) ?? []);
}

/** The name of the object among the arguments of which the path names a field, if there is one. */
const objectFor = (path, values) =>
  values?.find((value) => path.startsWith(`${value?.object}.`))?.object;

function printedBy(call) {
  const { items, handlers } = (world.output = { items: [], handlers: [] });
  try {
    if (call() instanceof Promise) throw ASYNCHRONOUS;
    // A page often lets the last mark appear before it announces the winner.
    for (const handler of handlers.splice(0)) handler();
  } catch (error) {
    if (!(error instanceof Exit || error instanceof GameStarted)) throw error;
  }
  // Text with an unknown part, such as a player's name, may be the same for both players.
  for (const item of items) if (isUnknown(item) && !Number.isNaN(item)) known(stub('printed text'));
  const isPlain = (item) => typeof item === 'string' || Number.isFinite(item);
  // The last item is ended like the others, so that a text that is shown twice repeats exactly.
  return [...items.filter(isPlain), ''].join(' ').slice(0, MOST_PRINTED);
}

/** A function in a world of its own, so that no reply depends on the lines before it. */
class Subject {
  #entry;
  #world;
  #call;
  #variables;
  /** The type in the templates of each variable that held elements or cells, by its path. */
  #elementTypes = new Map();
  #elementLists;
  #read = (path) => this.#variables.find(path).get();

  constructor(entry, constructorValues, files, findPackage) {
    this.#entry = entry;
    this.#elementLists = files[0].elementLists;
    page.set(undefined);
    this.#world = world = new World(files, findPackage);
    world.load();
    const scopes = () => scopesFor(entry, files[0].functions);
    // The constructor's arguments may name members of the file's enums.
    this.#variables = new Variables(scopes(), { get: () => undefined });
    const { call, self } = world.reach(entry, fromJson(constructorValues, [], this.#read));
    this.#call = call;
    const name = this.#kind() === 'static' ? entry.owner : 'game';
    this.#variables = new Variables(scopes(), { name, get: () => self });
  }

  #kind() {
    const { role, owner, isGetter } = this.#entry;
    if (role === 'free' || !owner) return 'function';
    if (role === 'member' && !this.#entry.isOwn) return 'static';
    return isGetter ? 'property' : 'instance';
  }

  /** A list that only the page's own cells would have filled gets an element, which shows its kind. */
  #placeOf(path) {
    const place = this.#variables.find(path);
    const isUnfilled = Array.isArray(place.get()) && place.get().flat().length === 0;
    if (isUnfilled && place.set && this.#elementLists.includes(path.split('.').at(-1))) {
      this.#variables.set(place, [stub('an element')]);
    }
    return place;
  }

  binding(settings, values, reported) {
    const paths = [
      ...settings.map(([path]) => path),
      ...(reported && reported !== PRINTED ? [reported] : []),
    ];
    const targets = paths.map((path) => {
      if (objectFor(path, values)) return `given_${path}=`;
      const { name, kind, get } = this.#variables.find(path);
      if (PAGE_NAMES.includes(path)) return `${name}=page`;
      if (this.#elementTypes.has(path)) return `${name}=${this.#elementTypes.get(path)}`;
      return `${name}=${kind === 'const' && Array.isArray(get()) ? 'const' : ''}`;
    });
    const typeOf = (_, i) => (this.#entry.takesElements[i] ? 'shown' : '');
    const types = [...values.map(typeOf), ...targets].join(';');
    return ['bound', this.#kind(), this.#entry.owner, this.#entry.name, types, ''];
  }

  #set(path, json) {
    const place = this.#placeOf(path);
    const old = place.get();
    if (areElements(old)) this.#elementTypes.set(path, 'elements');
    if (isElement(old)) this.#elementTypes.set(path, 'one-element');
    const value = fromJson(json, old, this.#read);
    const key = Array.isArray(value) && keyOfCells(old);
    // What one search of the page found is a flat list, though its items may be rows.
    const areRows = place !== page && isStub(old) && areElements(old) && Array.isArray(value[0]);
    if (key || areRows) this.#elementTypes.set(path, 'cells');
    const given = key ? cellsLike(old, key, value) : areRows ? asRows(value) : value;
    this.#variables.set(place, isSelection(old) && Array.isArray(given) ? jQueryOf(given) : given);
  }

  /** An object among the `values` gets those `settings` that name its fields. */
  #argumentsFrom(values, settings) {
    const plain = (json) => fromJson(json, undefined, this.#read);
    return values.map((json, i) => {
      if (!json?.object) return this.#entry.takesElements[i] ? asElements(json) : plain(json);
      const fields = settings
        .filter(([path]) => objectFor(path, values) === json.object)
        .map(([path, value]) => [path.split('.')[1], plain(value)]);
      return stubWith(Object.fromEntries(fields));
    });
  }

  /** Gives a function that reads a variable. */
  #readerOf(path) {
    const place = this.#placeOf(path);
    const value = place.get();
    if (place.isMissing || (isUnknown(value) && !areElements(value))) {
      throw new Unfit(`${path} has no value`);
    }
    const key = keyOfCells(value);
    return key ? () => marksIn(value, key) : place.get;
  }

  /** Sets the variables, and gives a function that gives the line's value. */
  prepare(settings, values, reported) {
    world = this.#world;
    world.updates.length = 0;
    world.output = undefined;
    this.#variables.restore();
    page.set(undefined);
    if (!values) return this.#readerOf(reported);
    const result = reported && reported !== PRINTED && this.#placeOf(reported);
    for (const [path, json] of settings) if (!objectFor(path, values)) this.#set(path, json);
    const given = this.#argumentsFrom(values, settings);
    if (reported === PRINTED) return () => printedBy(() => this.#call(given));
    return () => {
      let returned;
      try {
        returned = this.#call(given);
      } catch (error) {
        if (!result || !(error instanceof GameStarted)) throw error;
      }
      if (returned instanceof Promise) throw ASYNCHRONOUS;
      for (const update of world.updates) update();
      return (result ? result.get() : returned) ?? null;
    };
  }
}

function compileAll(files, host) {
  for (const file of files) {
    try {
      if (!file.failure) file.run = host.compile(file.code, PARAMETERS, file.path);
    } catch (error) {
      file.failure = ['refuse', `oxo cannot load it: ${error.message}`];
    }
  }
}

/**
 * The `files` are those of `compileGame`. `host.compile(code, parameters, path)` makes a function,
 * and `host.lodash()` gives that package.
 */
export function runGame(files, lines, host) {
  compileAll(files, host);
  const [{ failure, functions, isOnPage, path }] = files;
  if (failure) return host.report(failure);
  setStored(files.flatMap(({ stored }) => stored ?? []));
  const findPackage = installGlobals({
    // It must load among the real globals.
    lodash: files.some(({ usesLodash }) => usesLodash) ? host.lodash() : undefined,
    global: (name) => world.global(name),
    stop: () => world.stop(),
    later: (update) => world.updates.push(update),
    print: (items) => world.output?.items.push(...items),
    onTimeout: (handler) => world.output?.handlers.push(handler),
    onLoad: (handler) => world.loadHandlers.push(handler),
  });
  const subjects = new Map();
  const bound = new Set();

  function subjectFor(entry, constructorValues) {
    const key = JSON.stringify([entry.slot, constructorValues]);
    if (!subjects.has(key)) {
      if (subjects.size === MOST_LOADS_KEPT) subjects.clear();
      try {
        subjects.set(key, new Subject(entry, constructorValues, files, findPackage));
      } catch (error) {
        subjects.set(key, error instanceof Unfit ? error : new Unfit(String(error)));
      }
    }
    if (subjects.get(key) instanceof Unfit) throw subjects.get(key);
    return subjects.get(key);
  }

  function answer([owner, name, constructorValues, settings, values, reported]) {
    let record;
    try {
      const entry = choose(functions, owner, name, values?.length);
      const subject = subjectFor(entry, constructorValues ?? []);
      const run = subject.prepare(settings, values, reported);
      if (values && !bound.has(entry)) host.report(subject.binding(settings, values, reported));
      if (values) bound.add(entry);
      takeDependence();
      const value = run();
      record = ['value', toJson(value), String(Boolean(value))];
    } catch (error) {
      if (error instanceof Unfit) return ['unfit', error.reason];
      // A page's other scripts define names too, and so do the ids of its elements.
      if (isOnPage && error instanceof ReferenceError) known(stub(error.message.split(' ')[0]));
      if (error instanceof GameStarted) known(stub('input or chance'));
      record = describeError(error, path);
    }
    const unknown = takeDependence();
    // A variable that is only read shows its unknown parts as such.
    if (!unknown || !values) return record;
    return [
      'thrown',
      'Unknown',
      `the answer depends on ${unknown}, which only the running game has`,
      '',
    ];
  }

  host.report(['ready']);
  for (const [i, line] of lines.entries()) {
    host.select(i);
    host.report(answer(JSON.parse(line)));
  }
}
