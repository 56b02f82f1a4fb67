// The web page uses this file too.

/** Puts shared objects back as they were, so that one board leaves nothing for the next. */
export class Snapshot {
  #watched = new Map();
  /** The watched objects that the solution has been seen to change. */
  #changed = new Set();
  #implicitGlobals;
  /** Goes up whenever a new kind of change is found. */
  discoveries = 0;

  /** Without `implicitGlobals` to keep them, new globals are deleted. */
  constructor(implicitGlobals) {
    this.#implicitGlobals = implicitGlobals;
    const kinds = [Object, Array, String, Number, Boolean, Function, Map, Set, RegExp, Error];
    for (const kind of kinds) this.watch(kind, kind.prototype);
    this.watch(globalThis, Math, JSON, console);
  }

  watch(...objects) {
    for (const object of objects) {
      if (Object(object) !== object || this.#watched.has(object)) continue;
      const keys = Object.getOwnPropertyNames(object);
      const plain = keys.filter((key) => Object.getOwnPropertyDescriptor(object, key).writable);
      const values = plain.map((key) => object[key]);
      this.#watched.set(object, { keys: new Set(keys), plain, values });
    }
  }

  /** Looks at every object, or only at those changed before. False if one cannot be put back. */
  restore(everything = true) {
    let restored = true;
    this.#implicitGlobals?.forget();
    for (const object of everything ? this.#watched.keys() : this.#changed) {
      const { keys, plain, values } = this.#watched.get(object);
      for (let i = 0; i < plain.length; i++) {
        if (Object.is(object[plain[i]], values[i])) continue;
        this.#markChanged(object);
        restored &&= Reflect.set(object, plain[i], values[i]);
      }
      const now = Object.getOwnPropertyNames(object);
      if (now.length === keys.size) continue;
      for (const key of now) {
        if (keys.has(key)) continue;
        if (object === globalThis && this.#implicitGlobals?.holds(key)) continue;
        if (object === globalThis && this.#implicitGlobals?.adopt(key)) {
          this.discoveries++;
        } else {
          this.#markChanged(object);
          restored &&= Reflect.deleteProperty(object, key);
        }
      }
    }
    return restored;
  }

  #markChanged(object) {
    if (!this.#changed.has(object)) this.discoveries++;
    this.#changed.add(object);
  }
}
