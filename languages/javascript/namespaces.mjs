// Makes TypeScript's namespaces into functions. sucrase takes a namespace for a type, and would
// drop its code without a word. The web page uses this file too.
import { IdentifierRole, isDeclaration } from 'sucrase/dist/esm/parser/tokenizer/index.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { leadingTokens, respell, tokenise } from './tokens.mjs';

const MARK = 'oxoNamespace';
const OPENING = [TokenType.braceL, TokenType.dollarBraceL];

function indexOfClosingBrace(tokens, opening) {
  let depth = 0;
  return tokens.findIndex(({ type }, i) => {
    if (i < opening) return false;
    if (OPENING.includes(type)) depth++;
    if (type === TokenType.braceR) depth--;
    return depth === 0;
  });
}

/** Where the first `namespace A.B {` starts and ends. One within `declare` has no code. */
function firstHeading(tokens) {
  for (let start = 0; start < tokens.length; start++) {
    const { text, before, isType } = tokens[start];
    if (!isType || !['namespace', 'module', 'global'].includes(text)) continue;
    let end = start + 1;
    while ([TokenType.name, TokenType.dot, TokenType.string].includes(tokens[end]?.type)) end++;
    if (tokens[end]?.text !== '{') continue;
    if (before !== 'declare') return { start, end };
    start = Math.max(end, indexOfClosingBrace(tokens, end));
  }
}

/**
 * Within a type sucrase cannot even read `>=`, so each heading is first made a function's:
 * `function oxoNamespace(A, B) {`.
 */
export function withMarkedHeadings(source) {
  const tokens = leadingTokens(source);
  const heading = firstHeading(tokens);
  if (!heading) return source;
  const texts = tokens.map(({ text }, i) =>
    text === '.' && i > heading.start && i < heading.end ? ',' : text,
  );
  texts[heading.start] = `function ${MARK}(`;
  texts[heading.end] = ') {';
  return withMarkedHeadings(respell(source, tokens, texts));
}

/** The values that the `export` at `start` declares. */
function exportedNames(tokens, start) {
  const { scopeDepth, rhsEndIndex: end } = tokens[start];
  const statement = tokens.slice(start + 1, end).filter(({ isType }) => !isType);
  const kind = statement.findIndex(({ text }) => !['async', 'abstract', 'const'].includes(text));
  if (['function', 'class', 'enum'].includes(statement[kind]?.text)) {
    const [name, ...rest] = statement.slice(kind + 1).filter(({ type }) => type === TokenType.name);
    return [(name.text === MARK ? rest[0] : name).text];
  }
  const declared = statement.filter(
    (each) => isDeclaration(each) && each.scopeDepth === scopeDepth,
  );
  return declared.map(({ text }) => text);
}

/** Each has the `path` of its name, the places of its tokens, and the `names` that it exports. */
function findNamespaces(tokens) {
  const namespaces = [];
  const innermost = (i) => namespaces.findLast(({ closing }) => i < closing);
  tokens.forEach(({ text, type }, i) => {
    const outer = text === MARK || type === TokenType._export ? innermost(i) : undefined;
    if (text === MARK) {
      const opening = tokens.findIndex((token, j) => j > i && token.text === '{');
      const parts = tokens.slice(i + 1, opening).filter(({ type }) => type === TokenType.name);
      const path = parts.map((part) => part.text);
      const fullName = [...(outer ? [outer.fullName] : []), ...path].join('.');
      const closing = indexOfClosingBrace(tokens, opening);
      namespaces.push({ path, fullName, start: i - 1, opening, closing, exports: [], names: [] });
    } else if (outer) {
      outer.exports.push(i);
      outer.names.push(...exportedNames(tokens, i));
    }
  });
  return namespaces;
}

/** The code that makes the namespace's object. It is a declaration, since `export` may precede it. */
function declarationOf({ path, start, names }, tokens) {
  const nothing = 'var {} = 0;';
  if (names.length === 0) return nothing;
  const [name] = path;
  const isClass = tokens.some(
    ({ text, before, scopeDepth }) =>
      text === name && before === 'class' && scopeDepth === tokens[start].scopeDepth,
  );
  const members = path.map((_, i) => `${path.slice(0, i + 1).join('.')} ??= {};`).slice(1);
  return (isClass ? nothing : `var ${name} = ${name} ?? {};`) + members.join('');
}

/** A block may use, by their bare names, what other blocks of its namespace export. */
function qualifySharedNames(namespace, namespaces, tokens, texts) {
  const { fullName, path, opening, closing } = namespace;
  const body = tokens.slice(opening, closing);
  const isOwn = (name) =>
    namespace.names.includes(name) ||
    body.some((each) => each.text === name && isDeclaration(each));
  for (const other of namespaces) {
    const levelsUp = fullName.split('.').length - other.fullName.split('.').length;
    if (!`${fullName}.`.startsWith(`${other.fullName}.`) || levelsUp >= path.length) continue;
    const owner = path.slice(0, path.length - levelsUp).join('.');
    body.forEach(({ text, identifierRole: role }, i) => {
      if (!other.names.includes(text) || isOwn(text)) return;
      if (role === IdentifierRole.Access) texts[opening + i] = `${owner}.${text}`;
      if (role === IdentifierRole.ObjectShorthand) texts[opening + i] = `${text}: ${owner}.${text}`;
    });
  }
}

/** For source whose headings are marked. No line moves. */
export function withoutNamespaces(source, hasJsx) {
  if (!source.includes(MARK)) return source;
  const tokens = tokenise(source, true, hasJsx);
  const texts = tokens.map(({ text }) => text);
  const namespaces = findNamespaces(tokens);
  for (const namespace of namespaces) {
    const { path, start, opening, closing, exports, names } = namespace;
    qualifySharedNames(namespace, namespaces, tokens, texts);
    const accessors = [...new Set(names)].map(
      (name) => `get ${name}() { return ${name}; }, set ${name}(oxoValue) { ${name} = oxoValue; }`,
    );
    const share = `Object.defineProperties(oxoObject, Object.getOwnPropertyDescriptors({ ${accessors} }));`;
    texts.fill('', start, opening);
    texts[opening] = `${declarationOf(namespace, tokens)} ((oxoObject) => { ${share}`;
    texts[closing] = `})(${names.length > 0 ? path.join('.') : '{}'});`;
    for (const i of exports) texts[i] = '';
  }
  return respell(source, tokens, texts);
}
