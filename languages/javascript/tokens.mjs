// Reads and rewrites source as sucrase's tokens. The web page uses this file too.
import identifyShadowedGlobals from 'sucrase/dist/esm/identifyShadowedGlobals.js';
import { parse } from 'sucrase/dist/esm/parser/index.js';
import { state } from 'sucrase/dist/esm/parser/traverser/base.js';

/** Each token gets its text, and the texts of those around it. */
function withTexts(tokens, source) {
  const text = (i) => (tokens[i] ? source.slice(tokens[i].start, tokens[i].end) : '');
  return tokens.map((token, i) => ({
    ...token,
    text: text(i),
    before: text(i - 1),
    after: [text(i + 1), text(i + 2)],
  }));
}

export const tokenise = (source, isTyped) =>
  withTexts(parse(source, false, isTyped, false).tokens, source);

/** Gives tokens that have `shadowsGlobal` where an inner scope declares their name. */
export function tokeniseWithScopes(source, hasJsx) {
  const { tokens: plain, scopes } = parse(source, hasJsx, true, false);
  const tokens = withTexts(plain, source);
  const everyName = { has: () => true };
  identifyShadowedGlobals(
    { tokens, identifierNameForToken: ({ text }) => text },
    scopes,
    everyName,
  );
  return tokens;
}

/** The tokens of TypeScript as far as its first syntax error. */
export function leadingTokens(source) {
  try {
    parse(source, false, true, false);
  } catch {
    // Whoever goes on to compile the source reports that.
  }
  return withTexts(state.tokens, source);
}

/** Of the first in some TypeScript. One on a parameter ends the tokens, in one with all the rest. */
export const startOfDecorator = (source) =>
  source.includes('@')
    ? leadingTokens(source).find(({ text }) => text.startsWith('@'))?.start
    : undefined;

/** The source with `texts` in the place of its tokens. What lies between them stays. */
export function respell(source, tokens, texts) {
  const gap = (i) => source.slice(tokens[i - 1]?.end ?? 0, tokens[i].start);
  return texts.map((text, i) => gap(i) + text).join('') + source.slice(tokens.at(-1).end);
}
