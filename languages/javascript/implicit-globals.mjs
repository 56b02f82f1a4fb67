// The web page uses this file too.

const UNSET = Symbol();
/** Code that makes more than this is using the global object as a table. */
const MOST = 64;

/**
 * The globals that code makes by assigning to a name that it never declared, as in `for (i = 0;`.
 * Deleting one after each board throws away the engine's optimised code, so each stays as an
 * accessor that only forgets its value.
 */
export class ImplicitGlobals {
  #variables = new Map();
  /** One was read before it was set. That is an error except after `typeof`, which no getter sees. */
  misled = false;

  holds(name) {
    return this.#variables.has(name) && !Object.getOwnPropertyDescriptor(globalThis, name).writable;
  }

  /** False if the global must be deleted in the usual way. */
  adopt(name) {
    const { configurable, writable } = Object.getOwnPropertyDescriptor(globalThis, name);
    if (!configurable || !writable || this.#variables.has(name) || this.#variables.size === MOST)
      return false;
    const variable = { value: UNSET };
    this.#variables.set(name, variable);
    const giveUp = () => {
      this.misled = true;
      delete globalThis[name];
      throw new ReferenceError(`${name} is not defined`);
    };
    Object.defineProperty(globalThis, name, {
      get: () => (variable.value === UNSET ? giveUp() : variable.value),
      set(value) {
        variable.value = value;
      },
    });
    return true;
  }

  forget() {
    for (const variable of this.#variables.values()) variable.value = UNSET;
    this.misled = false;
  }
}
