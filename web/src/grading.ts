// Runs the grader's jobs in a worker, which can be ended whatever the solution does.
import { call, callForJson } from '../referee/native';
import { IN_BROWSER } from './in-browser';
import type { Job, Message, Request } from './job';

export type Report =
  { text: string; notes: string[]; grade: { result: string } } | { failure: string };

export interface Submission {
  exercise: string;
  language: string;
  hints: boolean;
  source: string;
  file: string;
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

const TICK_MILLISECONDS = 100;

/** Feeds the job's records to the grading. Gives whether the worker came to the job's end. */
function runJob(
  worker: Worker,
  job: Job,
  grading: number,
  submission: Submission,
): Promise<boolean> {
  const { source, file, signal, onProgress } = submission;
  let clock: ReturnType<typeof setInterval> | undefined;
  return new Promise<boolean>((resolve, reject) => {
    let unfed = '';
    let received = 0;
    // A browser tells no CPU time. Ticks stand in for it, so that a page that was busy or asleep
    // does not blame the solution.
    let spent = 0;
    let lastRecordAt = 0;
    const feed = (last = '') => {
      const records = `${unfed}spent\x1f${spent}\x1e${last}`;
      unfed = '';
      return call('oxo_grading_feed', grading, records) !== 0;
    };
    const tick = () => {
      spent += TICK_MILLISECONDS;
      onProgress(received, job.arguments.length);
      if (!feed(spent - lastRecordAt > job.seconds * 1000 ? 'overrun\x1e' : '')) resolve(false);
    };
    signal.onabort = reject;
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ('broken' in data) return reject(new Error(data.broken));
      if ('done' in data) {
        feed();
        return resolve(true);
      }
      if (!clock) onProgress(0, job.arguments.length);
      clock ??= setInterval(tick, TICK_MILLISECONDS);
      lastRecordAt = spent;
      unfed += data.record;
      received++;
    };
    worker.postMessage({
      job,
      source,
      file,
      base: new URL('.', location.href).href,
    } satisfies Request);
  }).finally(() => {
    clearInterval(clock);
    worker.onmessage = null;
  });
}

export async function grade(submission: Submission): Promise<Report> {
  const { exercise, language, hints } = submission;
  const { startWorker, isSlowToStart } = IN_BROWSER[language];
  const grading = call('oxo_grading_new', exercise, language, Number(hints));
  let worker: Worker | undefined;
  try {
    for (let job; (job = callForJson<Job>('oxo_grading_job', grading)[0]);) {
      worker ??= startWorker();
      const isIdle = await runJob(worker, job, grading, submission);
      if (!isIdle || !isSlowToStart) {
        worker.terminate();
        worker = undefined;
      }
      call('oxo_grading_add', grading, '');
    }
    return callForJson<Report>('oxo_grading_report', grading)[0];
  } finally {
    worker?.terminate();
    call('oxo_grading_free', grading);
  }
}
