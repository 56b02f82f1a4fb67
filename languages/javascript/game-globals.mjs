// The globals and the packages that a game finds in place of the real ones.
import { lookUp } from './game-page.mjs';
import { isStub, listen, stub, stubWith } from './game-stubs.mjs';
import { Exit } from './values.mjs';

const words = (text) => text.trim().split(/\s+/);

const STUBBED = words(`
  document alert console navigator location history screen performance crypto customElements
  addEventListener removeEventListener dispatchEvent getComputedStyle matchMedia innerWidth innerHeight
  setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask
  requestAnimationFrame cancelAnimationFrame fetch XMLHttpRequest WebSocket EventSource Worker
  BroadcastChannel Audio AudioContext Image Event CustomEvent HTMLElement speechSynthesis
  __dirname __filename Deno Bun $ jQuery ReactDOM PropTypes angular Phaser PIXI THREE d3 io firebase
  Swal swal toastr bootstrap confetti gsap anime`);

const P5 = words(`
  createCanvas resizeCanvas background clear fill noFill stroke noStroke strokeWeight color line rect
  square ellipse circle arc point triangle text textSize textAlign textFont textStyle rectMode
  ellipseMode image loadImage loadSound loadFont push pop translate rotate scale loop noLoop redraw
  frameRate createP createDiv createButton select print width height windowWidth windowHeight mouseX
  mouseY CENTER LEFT RIGHT TOP BOTTOM BOLD`);
const P5_MATH = words('floor ceil round abs min max sqrt pow PI');

const READS_INPUT = /^(prompt|confirm|question\w*|keyIn\w*|readFileSync|readSync|prompt-sync\(\))$/;
const PRINTS = new Set(
  words(
    'log info warn error write print alert confirm fire swal text html textContent innerText innerHTML',
  ),
);
const PAGE_LOADED = ['load', 'DOMContentLoaded'];
const TAKES_LOAD_HANDLER = ['onload', 'ready', '$', 'jQuery'];

/** Thrown where a game would wait for its player, use chance or run without end. */
export class GameStarted extends Error {}

/** React changes no state until the running code has returned, so `host.later` takes the change. */
function makeReact(host) {
  class Component {
    constructor(props) {
      this.props = props;
    }
    setState(change) {
      host.later(() => {
        const fields = typeof change === 'function' ? change(this.state, this.props) : change;
        this.state = { ...this.state, ...fields };
      });
    }
    forceUpdate() {}
  }
  const same = (value) => value;
  return stubWith({
    Component,
    PureComponent: Component,
    useState: (first) => [typeof first === 'function' ? first() : first, stub('setState')],
    useRef: (current) => ({ current: current ?? stub('current') }),
    useMemo: (make) => make(),
    useCallback: same,
    memo: same,
  });
}

function makeWindow(host) {
  return new Proxy(stub('window'), {
    get(window, key) {
      const variable = host.global(key);
      return variable ? variable.get() : (globalThis[key] ?? window[key]);
    },
    set(window, key, value) {
      const variable = host.global(key);
      if (variable) variable.set(value);
      else window[key] = value;
      return true;
    },
  });
}

/**
 * Replaces the real globals, and gives a function that gives a package. `host.global(name)` is a
 * variable of the game's, `host.onLoad` and `host.onTimeout` take a handler, `host.print` takes
 * what is shown, and `host.stop()` throws `GameStarted`.
 */
export function installGlobals(host) {
  listen((name, values) => {
    const [first, second] = values;
    if (PRINTS.has(name)) host.print(values);
    if (name === 'setTimeout' && typeof first === 'function') host.onTimeout(first);
    if (READS_INPUT.test(name)) host.stop();
    const handler = PAGE_LOADED.includes(first)
      ? second
      : TAKES_LOAD_HANDLER.includes(name) && first;
    if (typeof handler === 'function' && !isStub(handler)) host.onLoad(handler);
    return lookUp(name, values);
  });
  const window = makeWindow(host);
  const React = makeReact(host);
  const Vue = stubWith({ ref: (value) => ({ value }), reactive: (value) => value });
  const storage = stubWith({ getItem: () => null });
  const exit = (status) => {
    throw new Exit(status);
  };
  const process = stubWith({ exit, env: {}, argv: ['node', 'game'] });
  const globals = {
    ...Object.fromEntries(
      [...STUBBED, ...P5, 'prompt', 'confirm'].map((name) => [name, stub(name)]),
    ),
    ...Object.fromEntries(P5_MATH.map((name) => [name, Math[name]])),
    ...{ window, self: window, React, Vue, process, random: host.stop, _: host.lodash },
    ...{ localStorage: storage, sessionStorage: storage },
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  Math.random = host.stop;
  Atomics.wait = () => 'timed-out';

  const packages = new Map(Object.entries({ react: React, vue: Vue, process }));
  return (name) => {
    const [, isLodash, part] = /^(lodash)(?:-es)?(?:[./](\w+))?/.exec(name) ?? [];
    if (isLodash) return (part ? host.lodash?.[part] : host.lodash) ?? stub(name);
    return packages.get(name.replace(/^node:/, '')) ?? stub(name);
  };
}
