// Gives boards to a JavaScript program, under Node.
import fs from 'node:fs';
import { requireFromWorkspace } from './paths.mjs';
import { Exit, Fatal } from './values.mjs';

// Taken now, since the solution may replace them.
const { closeSync, fstatSync, ftruncateSync, openSync, readFileSync, readSync, writeSync } = fs;
const { process } = globalThis;

/** The parts of `process` that are made anew for each board, or that hold nothing. */
const PASSING = new Set([
  ...['stdin', 'stdout', 'stderr', 'exit', 'exitCode', 'argv', 'env', 'platform', 'cwd'],
  ...['pid', 'version', 'versions', 'hrtime', 'memoryUsage', 'nextTick', '__esModule'],
]);
const PASSING_IN_OUTPUT = new Set(['write', 'fd', 'isTTY', 'columns']);

/** Some judges run JavaScript in a shell that has these in place of Node's streams. */
function supplyShellGlobals() {
  let lines;
  globalThis.readline = () => (lines ??= readFileSync(0, 'utf8').split('\n')).shift();
  globalThis.print = (...items) => void process.stdout.write(`${items.join(' ')}\n`);
  globalThis.write = (...items) => void process.stdout.write(items.join(' '));
  return () => (lines = undefined);
}

async function start(host, fail) {
  try {
    await host.load({ exports: {} });
  } catch (error) {
    fail(error);
  }
}

const describe = (error, host) =>
  error instanceof Fatal ? error.record : host.describeError(error);

export function runProgramOnce(host) {
  const fail = (error) => host.end(describe(error, host), 1);
  process.on('uncaughtException', fail);
  supplyShellGlobals();
  return start(host, fail);
}

/** Calls `isolate` as soon as the program touches what would outlive its board. */
function guardProcess(isolate) {
  const guard = (object, passing, parts = {}) =>
    new Proxy(object, {
      get(_, key) {
        if (!passing.has(key)) isolate();
        return parts[key] ?? (key === 'write' ? object.write.bind(object) : object[key]);
      },
      set: (_, key, value) => (key === 'exitCode' ? Reflect.set(object, key, value) : isolate()),
      defineProperty: isolate,
    });
  globalThis.setInterval = isolate;
  globalThis.process = guard(process, PASSING, {
    env: new Proxy(process.env, { set: isolate, deleteProperty: isolate }),
    stdout: guard(process.stdout, PASSING_IN_OUTPUT),
    stderr: guard(process.stderr, PASSING_IN_OUTPUT),
  });
}

export async function runProgramFresh(inputs, host) {
  const { Readable } = requireFromWorkspace('node:stream');
  const input = openSync('/dev/fd/0', 'r+');
  const forgetLines = supplyShellGlobals();
  const output = Buffer.alloc(1000);
  let ending, stdin, printed;
  const fail = (error) => {
    const record = describe(error, host);
    const text = () => output.toString('utf8', 0, readSync(1, output, 0, output.length, printed));
    ending ??= record[0] === 'exit' && record[1] === '0' ? ['output', text()] : record;
  };
  process.on('uncaughtException', fail);
  // The output is taken here, since the program may catch the throw and print on.
  process.exit = (status) => {
    const exit = new Exit(status ?? process.exitCode);
    fail(exit);
    throw exit;
  };
  const openStdin = () => Readable.from([readFileSync(0)], { objectMode: false });
  Object.defineProperty(process, 'stdin', {
    get: () => (stdin ??= Object.assign(openStdin(), { fd: 0 })),
  });
  guardProcess(() => host.end(['isolate']));
  const snapshot = host.takeSnapshot();
  snapshot.watch(process.argv);

  for (const [i, line] of inputs.entries()) {
    host.select(i);
    ftruncateSync(input, writeSync(input, `${line.replaceAll('\t', '\n')}\n`, 0));
    // There is no seek, and a new descriptor gets the lowest free number.
    closeSync(0);
    openSync(`/dev/fd/${input}`, 'r');
    printed = fstatSync(1).size;
    ending = stdin = process.exitCode = undefined;
    forgetLines();
    const idle = new Promise((resolve) => process.once('beforeExit', resolve));
    setImmediate(start, host, fail);
    await idle;
    fail(new Exit(process.exitCode));
    const restored = snapshot.restore();
    host.report(ending);
    if (!restored) return host.report(['isolate']);
  }
}
