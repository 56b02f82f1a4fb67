import type { loadPyodide } from 'pyodide';
import { closeTheNetwork, serve } from './job';
import runner from './runner.py?raw';

const driverModules = import.meta.glob<string>('../../languages/python/oxo_*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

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
  for (const [path, text] of Object.entries(driverModules)) {
    python.FS.writeFile(path.slice(path.lastIndexOf('/') + 1), text);
  }
  python.FS.writeFile('runner.py', runner);
  return python.pyimport('runner').run;
}

let started: Promise<Run> | undefined;

serve(async ({ job, source, base }, report) => {
  const run = await (started ??= startPython(base));
  run(source, JSON.stringify(job), report);
});
