import lodashAddress from 'lodash/lodash.min.js?url';
import { runFunction } from '../../languages/javascript/function.mjs';
import type { ImplicitGlobals } from '../../languages/javascript/implicit-globals.mjs';
import * as script from '../../languages/javascript/script.mjs';
import { Snapshot } from '../../languages/javascript/snapshot.mjs';
import { SuppliedLodash } from '../../languages/javascript/supplied-lodash.mjs';
import { describeError, encode, Fatal } from '../../languages/javascript/values.mjs';
import { closeTheNetwork, serve, type Job } from './job';
import { NodeStandIn } from './node-stand-in';

type Module = { exports: unknown };
type Keep = (get: () => unknown) => void;
type Compiled = { run: (...values: unknown[]) => unknown; awaits?: boolean; isModule?: boolean };

interface Host {
  isModule?: boolean;
  /** Runs the solution anew. Gives a promise only if it must be waited for. */
  run(node: NodeStandIn, module: Module, keep?: Keep): unknown;
  report(record: string[]): void;
  describeError(error: unknown): string[];
}

const RealWorker = Worker;
const RealRequest = XMLHttpRequest;
closeTheNetwork();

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
  if (typeof module.exports === 'function') return module.exports;
  throw new Fatal(['refuse', 'it needs lodash, which this page could not load']);
}

/** The function that this makes takes the stand-ins for Node's globals as its last argument. */
function compiler(file: string): (text: string) => Compiled['run'] {
  const globals = Object.keys(new NodeStandIn('').globals);
  return (text) => {
    // Unlike eval below, this is not fooled by a brace too many.
    new Function(...script.PARAMETERS, text);
    const inner = `function (${script.PARAMETERS}) {${text}\n}`;
    const make = (0, eval)(`({${globals}}) => ${inner}\n//# sourceURL=${file}`);
    return function (this: unknown, ...values) {
      return make(values.pop()).apply(this, values);
    };
  };
}

/** eval's own error has no line number, but a worker's has. */
function lineOfSyntaxError(code: string): Promise<number> {
  return new Promise((resolve) => {
    const text = `'use strict';(async function () {${code}\n});postMessage(0)`;
    const worker = new RealWorker(URL.createObjectURL(new Blob([text])));
    worker.onmessage = () => resolve(1);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(event.lineno);
    };
  });
}

/** Gives the record of a failure in place of what does not compile. */
async function compileSource(source: string, file: string, job: Job): Promise<Compiled | string[]> {
  const compile = compiler(file);
  const identifier = job.program ? '' : job.owner || job.name;
  const typed = file.endsWith('.ts');
  const asScript = !typed && script.compileScript(compile, source, identifier);
  if (asScript) return asScript;
  const { transpile } = await import('../../languages/javascript/transpile.mjs');
  const transpiled = transpile(source, file, typed);
  if (transpiled.failure) return transpiled.failure;
  try {
    return script.compileTranspiled(compile, transpiled, identifier);
  } catch (error) {
    return script.syntaxRecord(file, source, await lineOfSyntaxError(transpiled.code), error);
  }
}

function startFunction(job: Job, host: Host): Promise<void> {
  return runFunction(
    { ...job, calls: job.arguments },
    {
      ...host,
      load: (module: Module, keep: Keep) => host.run(new NodeStandIn(''), module, keep),
      takeSnapshot: (implicitGlobals: ImplicitGlobals) => new Snapshot(implicitGlobals),
    },
  );
}

async function runProgram(job: Job, host: Host): Promise<void> {
  const snapshot = new Snapshot();
  for (const line of job.arguments) {
    const node = new NodeStandIn(`${line.replaceAll('\t', '\n')}\n`);
    let failure: unknown;
    try {
      await Promise.all([host.run(node, { exports: {} }), node.deliverInput()]);
    } catch (error) {
      failure = error;
    }
    snapshot.restore();
    if (failure instanceof Fatal) return host.report(failure.record);
    const succeeded = node.exit ? node.exit.status === 0 : failure === undefined;
    host.report(succeeded ? ['output', node.output] : host.describeError(node.exit ?? failure));
  }
}

serve(async ({ job, source, file }, send) => {
  const report = (record: string[]) =>
    send(encode(record, job.arguments.length === 1 ? Infinity : undefined));
  const compiled = await compileSource(script.withoutHashbang(source), file, job);
  if (Array.isArray(compiled)) return report(compiled);
  const lodash = new SuppliedLodash(loadLodash, report);
  const imports = { meta: { url: `file:///${file}`, main: job.program } };
  const run: Host['run'] = (node, module, keep) => {
    lodash.forgetAssignment();
    const find = (name: string) => (name === 'lodash' ? lodash.get() : node.require(name));
    const require = Object.assign(find, { main: job.program ? module : undefined });
    const values = [module.exports, require, module, file, '.', imports, keep, node.globals];
    const ending = compiled.run.apply(module.exports, values);
    return compiled.awaits ? ending : undefined;
  };
  report(['ready']);
  await (job.program ? runProgram : startFunction)(job, {
    run,
    report,
    isModule: compiled.isModule,
    describeError: (error) => describeError(error, file, script.LINES_ADDED),
  });
});
