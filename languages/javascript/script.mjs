// Makes source into a function that runs it anew. The web page uses this file too.

/** What a script finds in its scope: the names of a CommonJS module, and two of oxo's own. */
export const PARAMETERS = [
  'exports',
  'require',
  'module',
  '__filename',
  '__dirname',
  'oxoImport',
  'oxoKeep',
];

/** How many lines come before the user's first, in what is compiled. */
export const LINES_ADDED = 1;

/** Only the very start of a file may hold a byte order mark and a #! line. */
export function withoutHashbang(text) {
  const source = text.startsWith('\ufeff') ? text.slice(1) : text;
  return source.startsWith('#!') ? `//${source.slice(2)}` : source;
}

export function syntaxRecord(file, source, line, error) {
  return ['syntax', `${file}:${line}\n${source.split('\n')[line - 1] ?? ''}\n${error}`];
}

function compiles(compile, text) {
  try {
    return compile(text);
  } catch {
    return undefined;
  }
}

/** A line that hands over the entry point before any of the user's code can throw. */
function prelude(isStrict, identifier) {
  return `${isStrict ? "'use strict';" : ''}${identifier ? `oxoKeep(() => ${identifier});` : ''}\n`;
}

/**
 * Gives nothing if the source is no script. `compile(text)` makes a function of the PARAMETERS.
 */
export function compileScript(compile, source, identifier) {
  // The prelude displaces any directive of the source's own. Only strict code forbids `with`.
  const isStrict = !compiles(compile, `${source}\n;with ({});`);
  const run = compiles(compile, prelude(isStrict, identifier) + source);
  return run && { run };
}

/** For what `transpile` gave. It gets a scope of its own, as it may declare any of the PARAMETERS. */
export function compileTranspiled(compile, { code, isStrict, isModule, requests }, identifier) {
  const wrapped = (kind) =>
    `return (${kind} () {${prelude(isStrict, identifier)}${code}\n}).call(${isModule ? '' : 'this'});`;
  const run = compiles(compile, wrapped('function'));
  return { run: run ?? compile(wrapped('async function')), awaits: !run, isModule, requests };
}
