// What the page and a worker say to each other. languages/drivers.md has the records.

export interface Job {
  fresh: boolean;
  program: boolean;
  lists: 'lists' | 'tuples';
  name: string;
  owner: string;
  seconds: number;
  /** For each board, a JSON array of the call's arguments, or a program's input. */
  arguments: string[];
}

export interface Request {
  job: Job;
  source: string;
  /** What messages call the source. */
  file: string;
  /** The address of the page's folder. */
  base: string;
}

export type Message = { record: string } | { done: true } | { broken: string };

/** Makes this worker run each request. `run` sends its records through `report`. */
export function serve(
  run: (request: Request, report: (record: string) => void) => Promise<void>,
): void {
  // Taken now, since a solution may replace it.
  const send: (message: Message) => void = postMessage.bind(self);
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    run(data, (record) => send({ record })).then(
      () => send({ done: true }),
      (error) => send({ broken: String(error) }),
    );
  });
}

/** A solution has no business on the network, and pasted code may not be the user's own. */
export function closeTheNetwork(): void {
  const ways = [
    'fetch',
    'XMLHttpRequest',
    'WebSocket',
    'WebTransport',
    'EventSource',
    'importScripts',
    'Worker',
  ];
  for (const name of ways) Object.defineProperty(self, name, { value: undefined });
}
