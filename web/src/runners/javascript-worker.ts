// Runs one job of a JavaScript or TypeScript solution, with the parts of the command's driver that
// need no Node.
import lodashAddress from 'lodash/lodash.min.js?url';
import { runFunction } from '../../../languages/javascript/function.mjs';
import type { ImplicitGlobals } from '../../../languages/javascript/implicit-globals.mjs';
import { LINES_ADDED } from '../../../languages/javascript/script.mjs';
import { Snapshot } from '../../../languages/javascript/snapshot.mjs';
import { SuppliedLodash } from '../../../languages/javascript/supplied-lodash.mjs';
import { takeSwitches } from '../../../languages/javascript/switches.mjs';
import { describeError, encode, Fatal } from '../../../languages/javascript/values.mjs';
import { downloaded, DownloadFailure } from '../download';
import { compileSolution, functionOf, type Compiled } from './javascript-source';
import { closeTheNetwork, outputLimit, send, sendFailure, serve } from './job';
import type { Ending, Start } from './job';
import { hideTheBrowser } from './node/globals';
import { requireFor } from './node/modules';
import { NodeProcess } from './node/process';

type Module = { exports: unknown };
type Keep = (get: () => unknown) => void;

const RealRequest = XMLHttpRequest;
const FINISHED: Ending = { how: 'exit', number: 0 };

function report(record: string[], longest?: number): void {
  send(encode(record, longest));
}

/** The solution asks for it in the middle of a call, which cannot wait for a promise. */
function loadLodash(): unknown {
  const request = new RealRequest();
  request.open('GET', lodashAddress, false);
  const module = { exports: {} };
  try {
    request.send();
    new Function('module', 'exports', request.responseText)(module, module.exports);
  } catch {
    // The check below covers this too.
  }
  if (typeof module.exports !== 'function') sendFailure(new DownloadFailure(lodashAddress));
  return module.exports;
}

async function runGameFile({ job, file }: Start, lines: string[], select: unknown): Promise<void> {
  const { compileGame, runGame, LONGEST_VALUE } = await downloaded(import('./javascript-game'));
  const find = (request: string) =>
    /\.(css|scss|svg|png|jpe?g|gif|mp3|wav)$/.test(request)
      ? undefined
      : send({ how: 'lacking', lacking: `import ${request}` });
  const isTyped = () => file.endsWith('.ts');
  const files = compileGame(file, { read: () => job.source, find, isTyped });
  Error.stackTraceLimit = 3;
  hideTheBrowser();
  runGame(files, lines, {
    report: (record: string[]) => report(record, record[0] === 'value' ? LONGEST_VALUE : undefined),
    select,
    compile: functionOf,
    lodash: loadLodash,
  });
}

/** Gives a function that runs the solution anew, and gives a promise only if it must be awaited. */
function loaderOf(compiled: Compiled, { job, file }: Start, share: (value: unknown) => void) {
  const lodash = new SuppliedLodash(() => {
    const loaded = loadLodash();
    share(loaded);
    return loaded;
  }, report);
  const isProgram = job.kind === 'program';
  const meta = { url: `file:///${file}`, filename: `/${file}`, dirname: '/', main: isProgram };
  // The page has no files beside the solution, so an import has nothing to wait for.
  const imports = { meta, afterLoading: (importLoaded: unknown) => importLoaded };
  return (node: NodeProcess, module: Module, keep?: Keep): unknown => {
    lodash.forgetAssignment();
    const require = requireFor(node, () => lodash.get());
    require.main = isProgram ? module : undefined;
    const values = [module.exports, require, module, meta.filename, meta.dirname, imports, keep];
    const ending = compiled.run.apply(module.exports, values);
    return compiled.awaits ? ending : undefined;
  };
}

serve(async (start) => {
  closeTheNetwork();
  send('');
  const { job, file } = start;
  const { lines, select } = takeSwitches(job.lines.split('\n').slice(0, -1), report);
  if (job.kind === 'game') return runGameFile(start, lines, select).then(() => FINISHED);

  const compiled = await compileSolution(job, file);
  if (Array.isArray(compiled)) {
    report(compiled);
    return FINISHED;
  }
  let snapshot: Snapshot | undefined;
  const load = loaderOf(compiled, start, (value) => snapshot?.watch(value));
  const describe = (error: unknown) => describeError(error, file, LINES_ADDED);
  const newProcess = (input: string) => new NodeProcess(input, `/${file}`, outputLimit(job));
  hideTheBrowser();
  let node = newProcess(job.input);
  report(['ready']);

  if (job.kind === 'function') {
    await runFunction(
      { ...job, calls: lines },
      {
        select,
        isModule: compiled.isModule,
        describeError: describe,
        load: (module: Module, keep: Keep) => load(node, module, keep),
        takeSnapshot: (globals: ImplicitGlobals) => (snapshot = new Snapshot(globals)),
        report(record: string[]) {
          node.forgetOutput();
          report(record);
        },
      },
    );
    return FINISHED;
  }

  const usesPromises = /async|await|then|Promise/.test(job.source);
  const runProgram = async (longest?: number) => {
    const { output, failure } = await node.run(() => load(node, { exports: {} }), usesPromises);
    if (!failure) return report(['output', output], longest);
    report(failure.error instanceof Fatal ? failure.error.record : describe(failure.error));
  };
  if (!job.fresh) return runProgram(Infinity).then(() => FINISHED);
  snapshot = new Snapshot();
  for (const [i, line] of lines.entries()) {
    select(i);
    node = newProcess(`${line.replaceAll('\t', '\n')}\n`);
    await runProgram();
    if (!snapshot.restore()) report(['isolate']);
  }
  return FINISHED;
});
