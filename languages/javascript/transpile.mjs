// Turns TypeScript and ES modules into scripts, line for line: only a script can be run anew
// cheaply. The web page uses this file too.
import { transform } from 'sucrase/dist/esm/index.js';
import { parse } from 'sucrase/dist/esm/parser/index.js';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { adaptModule, adaptScript, makesModule } from './adapt-module.mjs';
import { withMarkedHeadings, withoutNamespaces } from './namespaces.mjs';
import { syntaxRecord } from './script.mjs';
import { startOfDecorator, tokenise } from './tokens.mjs';

const STRICT = '"use strict";';
const MODIFIERS = [
  TokenType._private,
  TokenType._protected,
  TokenType._public,
  TokenType._readonly,
];

const isParameterProperty = ({ type, before }) =>
  MODIFIERS.includes(type) && (before === '(' || before === ',');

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
  return furthest && { ...furthest, line: source.slice(0, furthest.pos).split('\n').length };
}

/**
 * Gives the script's `code` and the `requests` of its import statements, or else the record of a
 * `failure`. A file that `hasDecorator` must go through the TypeScript compiler first.
 */
export function transpile(original, file, typed) {
  let source = typed ? withMarkedHeadings(original) : original;
  if (typed && startOfDecorator(source) !== undefined) return { hasDecorator: true };
  try {
    if (typed) source = withoutNamespaces(source);
    const tokens = tokenise(source, typed);
    const isModule = tokens.some(makesModule);
    // A field may start from a parameter property only if both are set in the constructor, where
    // sucrase cannot put a #private one.
    const movesFields =
      tokens.some(isParameterProperty) && !tokens.some(({ type }) => type === TokenType.hash);
    const { text, requests } = isModule ? adaptModule(source, tokens) : adaptScript(source, tokens);
    const { code } = transform(text, {
      transforms: typed ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: !movesFields,
    });
    const isStrict = isModule || typed || tokens[0].text.slice(1, -1) === 'use strict';
    return { code: code.slice(STRICT.length), isStrict, isModule, requests };
  } catch (error) {
    if (!error.loc) throw error;
    const { line, text } = furthestError(source, typed) ?? { ...error.loc, text: `${error}` };
    return { failure: syntaxRecord(file, original, line, text) };
  }
}
