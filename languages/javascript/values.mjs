// Turns values and errors into records. The web page uses this file too.

const LONGEST_FIELD = 1000;

/** Thrown in place of ending the process. */
export class Exit {
  constructor(status) {
    this.status = Number(status ?? 0);
  }
}

/** An error that ends the grading with its record, unless the solution catches it. */
export class Fatal extends Error {
  constructor(record) {
    super(record[1]);
    this.record = record;
  }
}

export function describeValue(value) {
  if (typeof value === 'boolean') return ['bool', String(value)];
  if (typeof value === 'string') return ['text', value];
  if (Number.isInteger(value)) return ['int', String(value)];
  if (value instanceof Promise) return ['other', 'a Promise'];
  return ['other', (typeof value === 'object' && JSON.stringify(value)) || String(value)];
}

/** The line is that of the innermost call in `file`, less the `linesAdded` before its first. */
export function describeError(error, file, linesAdded = 0) {
  if (error instanceof Exit) return ['exit', String(error.status)];
  if (!(error instanceof Error)) return ['thrown', typeof error, String(error), ''];
  if (error instanceof Fatal) return ['thrown', 'Error', error.message, ''];
  const types = [];
  for (let kind = error; (kind = Object.getPrototypeOf(kind));) types.push(kind.constructor.name);
  const stack = String(error.stack);
  const frame = stack.indexOf(`${file}:`);
  const line = frame < 0 ? '' : parseInt(stack.slice(frame + file.length + 1)) - linesAdded;
  return ['thrown', types.join(' '), String(error.message), String(line)];
}

export function encode(record, longest = LONGEST_FIELD) {
  const clean = (field) => field.slice(0, longest).replaceAll('\x1e', '?').replaceAll('\x1f', '?');
  return record.map(clean).join('\x1f') + '\x1e';
}
