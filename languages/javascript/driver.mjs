// Runs a JavaScript solution. ../drivers.md has the protocol.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { entryPrelude, runFunction } from './function.mjs';
import { Snapshot } from './snapshot.mjs';
import * as values from './values.mjs';

const [mode, kind, shape, name, owner, path] = process.argv.splice(2);
const sourceUrl = pathToFileURL(path);
const realRequire = createRequire(sourceUrl);
const fs = realRequire('node:fs');
const vm = realRequire('node:vm');
// Taken now, since the solution may replace them.
const { closeSync, ftruncateSync, openSync, readFileSync, readSync, writeSync } = fs;
const realExit = process.exit.bind(process);
const fresh = mode === 'fresh';

const report = (...record) => writeSync(3, values.encode(record));
const jobs = readFileSync(4, 'utf8').split('\n').slice(0, -1);
const source = readFileSync(path, 'utf8').replace(/^#!/, '//');
const identifier = owner || name;
let snapshot;

class Exit {
  constructor(status) {
    this.status = String(status ?? process.exitCode ?? 0);
  }
}

function describeError(error) {
  if (error instanceof Exit) return ['exit', error.status];
  const frames = String(error?.stack).split('\n');
  const frame = frames.find((line) => line.includes(path) || line.includes('/solution.mjs'));
  return values.describeError(error, /:(\d+)(:\d+\)?)?$/.exec(frame ?? '')?.[1]);
}

function watchedRequire(id) {
  const loaded = realRequire(id);
  snapshot?.watch(loaded);
  return loaded;
}

/** A function that runs the source anew, and gives `keep` a way to get the entry point. */
function compileScript() {
  const prelude = kind === 'program' ? '' : entryPrelude(source, identifier);
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname', 'oxoKeep'];
  const options = { filename: path, lineOffset: -1 };
  const body = vm.compileFunction(`${prelude}\n${source}`, parameters, options);
  return (keep) => {
    const module = { exports: {} };
    watchedRequire.main = kind === 'program' ? module : undefined;
    const exported = () => module.exports[identifier] ?? module.exports;
    const keepEither = (get) => keep(get, exported);
    body.call(module.exports, module.exports, watchedRequire, module, path, '.', keepEither);
  };
}

function compileModule() {
  const copy = `${process.cwd()}/solution.mjs`;
  const prelude = kind === 'program' ? '' : `globalThis.oxoKeep(() => ${identifier});`;
  // Several drivers share the folder, and none may see half a file.
  fs.writeFileSync(copy + process.pid, prelude + source);
  fs.renameSync(copy + process.pid, copy);
  let loads = 0;
  return async (keep) => {
    let exported = {};
    globalThis.oxoKeep = (get) => keep(get, () => exported[identifier] ?? exported.default);
    try {
      exported = await import(`${pathToFileURL(copy)}?${loads++}`);
    } catch (error) {
      if (error instanceof SyntaxError && loads === 1) explainModuleSyntax();
      throw error;
    }
  };
}

function syntaxError(text) {
  report('syntax', text.split('\n    at ')[0]);
  realExit(0);
}

function compile() {
  try {
    return compileScript();
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(source)) syntaxError(error.stack);
    return compileModule();
  }
}

/** An import's own error has no line number, but a check of the file has. */
function explainModuleSyntax() {
  const check = realRequire('node:child_process').spawnSync(
    process.execPath,
    ['--input-type=module', '--check'],
    { input: source, encoding: 'utf8' },
  );
  if (check.status !== 0) syntaxError(check.stderr.replace('[stdin]', path));
}

function startFunction(load) {
  process.exit = (status) => {
    throw new Exit(status);
  };
  if (fresh) snapshot = new Snapshot();
  return runFunction(
    { lines: jobs, fresh, shape, name, owner },
    { load, snapshot, describeError, report: (record) => report(...record) },
  );
}

/** Some judges run JavaScript in a shell that has these in place of Node's streams. */
function supplyShellGlobals() {
  let lines;
  globalThis.readline = () => (lines ??= readFileSync(0, 'utf8').split('\n')).shift();
  globalThis.print = (...items) => void process.stdout.write(`${items.join(' ')}\n`);
  globalThis.write = (...items) => void process.stdout.write(items.join(' '));
  return () => (lines = undefined);
}

async function start(load, fail) {
  try {
    await load(() => {});
  } catch (error) {
    fail(error);
  }
}

function runProgramOnce(load) {
  const fail = (error) => {
    report(...describeError(error));
    realExit(1);
  };
  process.on('uncaughtException', fail);
  supplyShellGlobals();
  return start(load, fail);
}

async function runProgramFresh(load) {
  // These outlive a board, or change the streams for good.
  const lasting =
    /process\.(?!stdin|exit|argv|platform|stdout\.write\(|env\.\w+\s*[^\s=])|setInterval|import\b/;
  if (lasting.test(source) || /['"](node:)?process['"]|=\s*process\b(?!\.)/.test(source)) {
    return report('isolate');
  }
  const { Readable } = realRequire('node:stream');
  const input = openSync('/dev/fd/0', 'r+');
  const forgetLines = supplyShellGlobals();
  const output = Buffer.alloc(1000);
  let ending, stdin, printed;
  const end = (record) => {
    const text = () => output.toString('utf8', 0, readSync(1, output, 0, output.length, printed));
    ending ??= record[0] === 'exit' && record[1] === '0' ? ['output', text()] : record;
  };
  const fail = (error) => end(describeError(error));
  process.on('uncaughtException', fail);
  // The output is taken here, since the program may catch the throw and print on.
  process.exit = (status) => {
    fail(new Exit(status));
    throw new Exit(status);
  };
  const openStdin = () => Readable.from([readFileSync(0)], { objectMode: false });
  Object.defineProperty(process, 'stdin', {
    get: () => (stdin ??= Object.assign(openStdin(), { fd: 0 })),
  });
  snapshot = new Snapshot();

  for (const job of jobs) {
    const text = `${job.replaceAll('\t', '\n')}\n`;
    ftruncateSync(input, writeSync(input, text, 0));
    // There is no seek, and a new descriptor gets the lowest free number.
    closeSync(0);
    openSync(`/dev/fd/${input}`, 'r');
    printed = fs.fstatSync(1).size;
    ending = stdin = process.exitCode = undefined;
    forgetLines();
    const idle = new Promise((resolve) => process.once('beforeExit', resolve));
    setImmediate(start, load, fail);
    await idle;
    fail(new Exit());
    const restored = snapshot.restore();
    report(...ending);
    if (!restored) return report('isolate');
  }
}

const load = compile();
report('ready');
if (kind === 'program' && !fresh) {
  runProgramOnce(load);
} else {
  (kind === 'program' ? runProgramFresh(load) : startFunction(load)).then(() => realExit(0));
}
