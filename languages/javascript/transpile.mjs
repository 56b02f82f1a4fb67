// Turns TypeScript and ES modules into scripts, line for line: only a script can be run anew
// cheaply. The web page uses this file too.
import { transform } from 'sucrase/dist/esm/index.js';
import { parse } from 'sucrase/dist/esm/parser/index.js';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { adaptModule, makesModule } from './adapt-module.mjs';
import { syntaxRecord } from './script.mjs';

const STRICT = '"use strict";';
const MODIFIERS = [
  TokenType._private,
  TokenType._protected,
  TokenType._public,
  TokenType._readonly,
];
const VALUE_DECLARATIONS = [
  'const',
  'let',
  'var',
  'function',
  'async',
  'class',
  'abstract',
  'enum',
];

/** Each token gets its text, and the texts of those around it. */
function tokenise(source, typed) {
  const { tokens } = parse(source, false, typed, false);
  const text = (i) => (tokens[i] ? source.slice(tokens[i].start, tokens[i].end) : '');
  return tokens.map((token, i) => ({
    ...token,
    text: text(i),
    before: text(i - 1),
    after: [text(i + 1), text(i + 2)],
  }));
}

const isParameterProperty = ({ type, before }) =>
  MODIFIERS.includes(type) && (before === '(' || before === ',');

/** sucrase takes every namespace for a type, and would drop its values without a word. */
function namespaceWithValues(tokens) {
  let namespace;
  for (const token of tokens) {
    const { text, before, after, isType } = token;
    if (!isType || text === 'declare') namespace = undefined;
    else if (['namespace', 'module'].includes(text) && before !== 'declare') namespace ??= token;
    else if (namespace && text === 'export' && VALUE_DECLARATIONS.includes(after[0])) {
      return namespace;
    }
  }
}

/**
 * After an error in an arrow function, sucrase reads its head as something else and reports that
 * reading's error. The one that it met furthest on is the real one.
 */
function furthestError(source, typed) {
  let current, furthest;
  Object.defineProperty(State.prototype, 'error', {
    configurable: true,
    get: () => current,
    set(error) {
      current = error;
      if (error && !(furthest?.pos >= error.pos)) furthest = { pos: error.pos, text: `${error}` };
    },
  });
  try {
    parse(source, false, typed, false);
  } catch {
    // It is known to fail.
  }
  delete State.prototype.error;
  return furthest;
}

/** Gives the script's `code`, or else the record of a `failure`. */
export function transpile(source, file, typed) {
  try {
    const tokens = tokenise(source, typed);
    const namespace = namespaceWithValues(tokens);
    if (namespace) {
      const reason = `its namespace ${namespace.after[0]} holds values, which oxo cannot run`;
      return { failure: ['refuse', `${reason}. Move them out of it`] };
    }
    const isModule = tokens.some(makesModule);
    // A field may start from a parameter property only if both are set in the constructor, where
    // sucrase cannot put a #private one.
    const movesFields =
      tokens.some(isParameterProperty) && !tokens.some(({ type }) => type === TokenType.hash);
    const { code } = transform(isModule ? adaptModule(source, tokens) : source, {
      transforms: typed ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: !movesFields,
    });
    const isStrict = isModule || typed || tokens[0].text.slice(1, -1) === 'use strict';
    return { code: code.slice(STRICT.length), isStrict, isModule };
  } catch (error) {
    if (!error.loc) throw error;
    const { pos, text } = furthestError(source, typed) ?? { pos: error.pos, text: `${error}` };
    return { failure: syntaxRecord(file, source, source.slice(0, pos).split('\n').length, text) };
  }
}
