// Rewrites the parts of an ES module that sucrase leaves alone or gets wrong. The web page uses
// this file too.
import {
  IdentifierRole,
  isDeclaration,
  isTopLevelDeclaration,
} from 'sucrase/dist/esm/parser/tokenizer/index.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { respell } from './tokens.mjs';

const startsImportMeta = ({ text, before, after }) =>
  text === 'import' && before !== '.' && after[0] === '.';

export const makesModule = (token) =>
  token.type === TokenType._export ||
  (token.type === TokenType._import && token.after[0] !== '(') ||
  startsImportMeta(token);

/** sucrase makes `import()` a `require`, which cannot wait for a file that awaits at its top level. */
const withWaitingImport = ({ type, isType, text, after }) =>
  type === TokenType._import && !isType && after[0] === '('
    ? 'oxoImport.afterLoading((oxoId) => import(oxoId))'
    : text;

export const adaptScript = (source, tokens) => ({
  text: respell(source, tokens, tokens.map(withWaitingImport)),
});

function replacement(token, shadowed) {
  const { text, before, after, identifierRole } = token;
  if (startsImportMeta(token)) return 'oxoImport';
  // Doubled, it cannot be read as a call to a function that is named `await`.
  if (text === 'await' && after[0] === '(' && !['.', 'for'].includes(before)) return 'await await';
  const isVariable = identifierRole === IdentifierRole.Access || isDeclaration(token);
  return isVariable && shadowed.includes(text) ? `${text}$` : withWaitingImport(token);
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

/** Where the statement at `start` names a module to load, if it does. */
function indexOfRequest(tokens, start) {
  const { type, isType, after } = tokens[start];
  const imports = type === TokenType._import && !['(', '.'].includes(after[0]) && after[1] !== '=';
  const exports = type === TokenType._export && ['*', '{'].includes(after[0]);
  if (isType || !(imports || exports)) return undefined;
  const end = exports ? tokens[start].rhsEndIndex : tokens.length;
  for (let i = start + 1; i < end; i++) {
    if (tokens[i].type === TokenType.string && ['import', 'from'].includes(tokens[i].before)) {
      return i;
    }
  }
}

/** Takes the statements that load a module out of `texts`, since they run before all other code. */
function takeImports(tokens, texts) {
  let statements = '';
  const requests = [];
  tokens.forEach((_, start) => {
    const request = indexOfRequest(tokens, start);
    if (!request) return;
    requests.push(tokens[request].text.slice(1, -1));
    statements += `${texts.slice(start, request + 1).join(' ')};`;
    const [keyword, next] = tokens[request].after;
    const hasAttributes = ['with', 'assert'].includes(keyword) && next === '{';
    const last = hasAttributes ? texts.indexOf('}', request) : request;
    texts.fill('', start, last + 1)[start] = ';';
  });
  return { statements, requests };
}

/** Gives the new `text`, in which no line but an import's has moved, and the imports' `requests`. */
export function adaptModule(source, tokens) {
  // The code that sucrase writes needs these names for itself.
  const shadowed = ['require', 'exports'].filter((name) =>
    tokens.some((token) => token.text === name && isDeclaration(token)),
  );
  const texts = tokens.map((token) => replacement(token, shadowed));
  const ending = takeExports(tokens, texts);
  const { statements, requests } = takeImports(tokens, texts);
  return { text: `${statements}${respell(source, tokens, texts)}\n${ending}`, requests };
}
