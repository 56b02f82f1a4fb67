// Boards to JavaScript values, and values to records. The web page uses this file too.

const LONGEST_FIELD = 1000;

export function makeBoard(line, shape) {
  const rows = line.split('\t');
  if (shape === 'string') return rows.join('');
  if (shape === 'characters') return rows.map((row) => [...row]);
  if (shape === 'numbers') return rows.map((row) => row.split(',').map(Number));
  return rows;
}

export function describeValue(value) {
  if (typeof value === 'boolean') return ['bool', String(value)];
  if (typeof value === 'string') return ['text', value];
  if (Number.isInteger(value)) return ['int', String(value)];
  if (value instanceof Promise) return ['other', 'a Promise'];
  return ['other', (typeof value === 'object' && JSON.stringify(value)) || String(value)];
}

export function describeError(error, line = '') {
  if (!(error instanceof Error)) return ['thrown', typeof error, String(error), ''];
  const types = [];
  for (let kind = error; (kind = Object.getPrototypeOf(kind));) types.push(kind.constructor.name);
  return ['thrown', types.join(' '), String(error.message), line];
}

export function encode(record, longest = LONGEST_FIELD) {
  const clean = (field) => field.slice(0, longest).replaceAll('\x1e', '?').replaceAll('\x1f', '?');
  return record.map(clean).join('\x1f') + '\x1e';
}
