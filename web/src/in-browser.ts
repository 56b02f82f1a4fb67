// How the page runs each language whose manifest says that it can.

interface Way {
  startWorker(): Worker;
  /** Its worker takes seconds to start, so it is kept where it can be. */
  isSlowToStart?: boolean;
  editorMode: 'python' | 'javascript' | 'typescript';
}

const startJavaScript = () =>
  new Worker(new URL('./javascript-worker.ts', import.meta.url), { type: 'module' });

export const IN_BROWSER: Record<string, Way> = {
  python: {
    startWorker: () =>
      new Worker(new URL('./python-worker.ts', import.meta.url), { type: 'module' }),
    isSlowToStart: true,
    editorMode: 'python',
  },
  javascript: { startWorker: startJavaScript, editorMode: 'javascript' },
  typescript: { startWorker: startJavaScript, editorMode: 'typescript' },
};

/** Chosen at first, wherever the exercise offers it. */
export const USUAL_LANGUAGE = 'python';

export type EditorMode = Way['editorMode'];
