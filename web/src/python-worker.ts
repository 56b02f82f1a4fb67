import type { loadPyodide } from 'pyodide';
import driver from '../../languages/python/driver.py?raw';
import sourceChecks from '../../languages/python/oxo_source.py?raw';
import stateWatch from '../../languages/python/oxo_state.py?raw';
import { closeTheNetwork, serve } from './job';
import runner from './runner.py?raw';

type Run = (source: string, job: string, report: (record: string) => void) => void;

async function startPython(base: string): Promise<Run> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${base}pyodide/pyodide.mjs`
  );
  const python = await loader.loadPyodide({
    indexURL: `${base}pyodide/`,
    stdout() {},
    stderr() {},
  });
  closeTheNetwork();
  python.FS.writeFile('driver.py', driver);
  python.FS.writeFile('oxo_source.py', sourceChecks);
  python.FS.writeFile('oxo_state.py', stateWatch);
  python.FS.writeFile('runner.py', runner);
  return python.pyimport('runner').run;
}

let started: Promise<Run> | undefined;

serve(async ({ job, source, base }, report) => {
  const run = await (started ??= startPython(base));
  run(source, JSON.stringify(job), report);
});
