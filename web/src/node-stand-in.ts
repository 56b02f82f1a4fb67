// As much of Node as programs for online judges use: standard input and output, and exit.
import { Exit, Fatal } from '../../languages/javascript/values.mjs';

type Listener = (text?: string) => void;

export class NodeStandIn {
  output = '';
  exit?: Exit;
  /** What a program finds in its scope. */
  readonly globals: Record<string, unknown>;
  private readonly modules: Record<string, unknown>;
  private readonly listeners: Record<string, Listener[]> = {};
  private readonly lines: string[];

  constructor(private readonly input: string) {
    this.lines = input.split('\n').slice(0, -1);
    const write = (text: unknown) =>
      void (this.output += this.exit || this.output.length > 4e6 ? '' : String(text));
    const print = (...items: unknown[]) => write(`${items.join(' ')}\n`);
    const ignore = () => stream;
    const on = (event: string, listener: Listener) => {
      (this.listeners[event] ??= []).push(listener);
      return stream;
    };
    const close = () => void (this.lines.length = 0);
    const lines = this.lines;
    const stream: object = {
      on,
      once: on,
      close,
      fd: 0,
      resume: ignore,
      pause: ignore,
      setEncoding: ignore,
      async *[Symbol.asyncIterator]() {
        while (lines.length > 0) yield lines.shift();
      },
    };
    const exit = (status = 0) => {
      throw (this.exit ??= new Exit(status));
    };
    const process = {
      stdin: stream,
      stdout: { write },
      stderr: { write: ignore },
      exit,
      platform: 'linux',
      env: {},
      argv: [],
    };
    this.modules = {
      fs: { readFileSync: () => input, writeSync: (_: number, text: string) => write(text) },
      readline: { createInterface: () => stream },
      process,
    };
    this.globals = {
      process,
      print,
      write,
      console: new Proxy({}, { get: (_, method) => (method === 'log' ? print : ignore) }),
      readline: () => lines.shift(),
    };
  }

  require(name: string): unknown {
    const found = this.modules[name.replace('node:', '')];
    if (found) return found;
    throw new Fatal(['refuse', `it imports ${name}, which only the oxo command can load`]);
  }

  /** Sends the events that the program has asked for, once its own code has run. */
  async deliverInput(): Promise<void> {
    const emit = (event: string, text?: string) =>
      this.listeners[event]?.forEach((each) => each(text));
    emit('data', this.input);
    while (this.listeners.line && this.lines.length > 0) emit('line', this.lines.shift());
    emit('end');
    emit('close');
    // Lets a program that awaits its lines come to its end.
    for (let turns = 50 + 10 * this.lines.length; turns > 0; turns--) await null;
  }
}
