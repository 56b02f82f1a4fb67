// The web page uses this file too.

/** Makes lodash the global `_`, as some sites do, for code that defines none. */
export class SuppliedLodash {
  #load;
  #report;
  #lodash;
  /** What the solution has assigned to `_` without declaring it. */
  #own;

  constructor(load, report) {
    this.#load = load;
    this.#report = report;
    Object.defineProperty(globalThis, '_', {
      configurable: true,
      get: () => (this.#own ? this.#own.value : this.get()),
      set: (value) => {
        this.#own = { value };
      },
    });
  }

  /** Loads it when it is first asked for, and says so. */
  get() {
    if (!this.#lodash) {
      this.#lodash = this.hiddenFrom(this.#load);
      this.#report(['supplied', 'lodash']);
    }
    return this.#lodash;
  }

  /** A library may look for an earlier `_` as it loads, as lodash itself does. */
  hiddenFrom(load) {
    const own = this.#own;
    this.#own = { value: undefined };
    try {
      return load();
    } finally {
      this.#own = own;
    }
  }

  forgetAssignment() {
    this.#own = undefined;
  }
}
