import { entryPrelude, runFunction } from '../../languages/javascript/function.mjs';
import { Snapshot } from '../../languages/javascript/snapshot.mjs';
import * as values from '../../languages/javascript/values.mjs';
import { closeTheNetwork, serve, type Job } from './job';
import { Exit, NodeStandIn } from './node-stand-in';

type Load = (node: NodeStandIn, keep: (get: () => unknown) => void) => unknown;
type Report = (record: string[]) => void;

const RealWorker = Worker;
closeTheNetwork();

/** A module as a script, line for line: only a script can be run anew cheaply. */
function asScript(source: string): string {
  return source
    .replace(/^#!/, '//')
    .replace(/^([ \t]*)export\s+default\s+(?=(function|class)\s+[^\s(])/gm, '$1')
    .replace(/^([ \t]*)export\s+default\b/gm, '$1module.exports =')
    .replace(/^([ \t]*)export\s+(?=const|let|var|function|class|async)/gm, '$1')
    .replace(/^[ \t]*export\s*\{[^}]*\};?/gm, (text) => text.replace(/[^\n]/g, ''))
    .replace(
      /^[ \t]*import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(['"].+?['"])/gm,
      'const $1 = require($2)',
    );
}

function compile(script: string, job: Job): Load {
  const prelude = job.program ? '' : entryPrelude(script, job.owner || job.name);
  const names = Object.keys(new NodeStandIn('').scope);
  // Two functions, so that the solution may declare these names itself.
  const wrapped = `({${names}}, oxoKeep) => (function () {${prelude}${script}\n})()\n//# sourceURL=solution.js`;
  const body = (0, eval)(wrapped);
  return (node, keep) => body(node.scope, keep);
}

/** eval's own error has no line number, but a worker's has. */
function describeSyntaxError(error: unknown, script: string): Promise<string> {
  return new Promise((resolve) => {
    const worker = new RealWorker(
      URL.createObjectURL(new Blob([`(function () {${script}\n});postMessage(0)`])),
    );
    worker.onmessage = () => resolve(String(error));
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(
        `solution.js:${event.lineno}\n${script.split('\n')[event.lineno - 1] ?? ''}\n${error}`,
      );
    };
  });
}

function describeError(error: unknown): string[] {
  if (error instanceof Exit) return ['exit', String(error.status)];
  return values.describeError(
    error,
    /solution\.js:(\d+)/.exec(String((error as Error)?.stack))?.[1],
  );
}

function startFunction(load: Load, job: Job, report: Report): Promise<void> {
  const loadAnew = (keep: (...getters: (() => unknown)[]) => void) => {
    const node = new NodeStandIn('');
    const exported = () => (node.scope.module as { exports: Record<string, unknown> }).exports;
    load(node, (get) => keep(get, () => exported()[job.owner || job.name], exported));
  };
  return runFunction(job, { load: loadAnew, snapshot: new Snapshot(), describeError, report });
}

async function runProgram(load: Load, job: Job, report: Report): Promise<void> {
  const snapshot = new Snapshot();
  for (const line of job.lines) {
    const node = new NodeStandIn(`${line.replaceAll('\t', '\n')}\n`);
    let failure: unknown;
    try {
      load(node, () => {});
      await node.deliverInput();
    } catch (error) {
      failure = error;
    }
    snapshot.restore();
    const succeeded = node.exit ? node.exit.status === 0 : failure === undefined;
    report(succeeded ? ['output', node.output] : describeError(node.exit ?? failure));
  }
}

serve(async ({ job, source }, send) => {
  const report: Report = (record) =>
    send(values.encode(record, job.lines.length === 1 ? Infinity : undefined));
  const script = asScript(source);
  let load: Load;
  try {
    load = compile(script, job);
  } catch (error) {
    return report(['syntax', await describeSyntaxError(error, script)]);
  }
  report(['ready']);
  await (job.program ? runProgram : startFunction)(load, job, report);
});
