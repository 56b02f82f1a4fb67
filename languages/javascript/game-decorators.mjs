// A game's decorators, such as Angular's @Component, come from packages that are only stand-ins.
import { tokenizer, tokTypes } from 'acorn';
import { startOfDecorator } from './tokens.mjs';

/** The length of the `a.b(...)` with which the code starts. */
function lengthOfCall(code) {
  let last;
  let depth = 0;
  for (const token of tokenizer(code, { ecmaVersion: 'latest' })) {
    const goesOn = [tokTypes.dot, tokTypes.parenL].includes(token.type);
    if (last && depth === 0 && !goesOn && last.type !== tokTypes.dot) break;
    if (token.type === tokTypes.parenL) depth++;
    if (token.type === tokTypes.parenR && --depth === 0) return token.end;
    last = token;
  }
  return last?.end ?? 0;
}

/** TypeScript without them, and with each line in its place. */
export function withDecoratorsLeftOut(source) {
  const start = startOfDecorator(source);
  if (start === undefined) return source;
  const end = start + 1 + lengthOfCall(source.slice(start + 1));
  const lineEnds = source.slice(start, end).replace(/[^\n]/g, '');
  return withDecoratorsLeftOut(source.slice(0, start) + lineEnds + source.slice(end));
}
