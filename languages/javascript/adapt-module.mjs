// Rewrites the parts of an ES module that sucrase leaves alone or gets wrong. The web page uses
// this file too.
import {
  IdentifierRole,
  isDeclaration,
  isTopLevelDeclaration,
} from 'sucrase/dist/esm/parser/tokenizer/index.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';

const startsImportMeta = ({ text, before, after }) =>
  text === 'import' && before !== '.' && after[0] === '.';

export const makesModule = (token) =>
  token.type === TokenType._export ||
  (token.type === TokenType._import && token.after[0] !== '(') ||
  startsImportMeta(token);

function replacement(token, shadowed) {
  const { text, before, after, identifierRole } = token;
  if (startsImportMeta(token)) return 'oxoImport';
  // Doubled, it cannot be read as a call to a function that is named `await`.
  if (text === 'await' && after[0] === '(' && !['.', 'for'].includes(before)) return 'await await';
  const isVariable = identifierRole === IdentifierRole.Access || isDeclaration(token);
  return isVariable && shadowed.includes(text) ? `${text}$` : text;
}

/**
 * Takes the exports of variables out of `texts`, and gives them as statements for the end. In
 * place, sucrase loses `b` from `export const a = 1, b = 2`, and needs `export { a }` to follow `a`.
 */
function takeExports(tokens, texts) {
  let statements = '';
  tokens.forEach(({ type, isType, after, rhsEndIndex: end }, start) => {
    if (type !== TokenType._export || isType) return;
    const statement = tokens.slice(start, end);
    if (['const', 'let', 'var'].includes(after[0]) && after[1] !== 'enum') {
      const names = statement.filter(isTopLevelDeclaration).map(({ text }) => text);
      statements += `;export { ${names} }`;
      texts[start] = ';';
    } else if (after[0] === '{' && !statement.some((token) => token.type === TokenType.string)) {
      statements += `;${texts.slice(start, end).join(' ')}`;
      texts.fill('', start, end)[start] = ';';
    }
  });
  return statements;
}

/** No line moves. */
export function adaptModule(source, tokens) {
  // The code that sucrase writes needs these names for itself.
  const shadowed = ['require', 'exports'].filter((name) =>
    tokens.some((token) => token.text === name && isDeclaration(token)),
  );
  const texts = tokens.map((token) => replacement(token, shadowed));
  const ending = takeExports(tokens, texts);
  const gap = (i) => source.slice(tokens[i - 1]?.end ?? 0, tokens[i].start);
  return `${texts.map((text, i) => gap(i) + text).join('')}\n${ending}`;
}
