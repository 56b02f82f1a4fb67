// Makes TypeScript's namespaces into functions. sucrase takes a namespace for a type, and would
// drop its code without a word. The web page uses this file too.
import { IdentifierRole, isDeclaration } from 'sucrase/dist/esm/parser/tokenizer/index.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { leadingTokens, respell, tokeniseWithScopes } from './tokens.mjs';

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
 * `function oxoNamespace(oxo = "A.B") {`.
 */
export function withMarkedHeadings(source) {
  const tokens = leadingTokens(source);
  const heading = firstHeading(tokens);
  if (!heading) return source;
  const texts = tokens.map(({ text }) => text);
  const name = texts.slice(heading.start + 1, heading.end).join('');
  texts.fill('', heading.start, heading.end);
  texts[heading.start] = `function ${MARK}(oxo = ${JSON.stringify(name)})`;
  return withMarkedHeadings(respell(source, tokens, texts));
}

/** The values that the `export` at `start` declares, unless it is that of a namespace. */
function exportedNames(tokens, start) {
  const { scopeDepth, rhsEndIndex: end } = tokens[start];
  const statement = tokens.slice(start + 1, end).filter(({ isType }) => !isType);
  const kind = statement.findIndex(({ text }) => !['async', 'abstract', 'const'].includes(text));
  if (['function', 'class', 'enum'].includes(statement[kind]?.text)) {
    const { text } = statement.slice(kind + 1).find(({ type }) => type === TokenType.name);
    return text === MARK ? [] : [text];
  }
  const declared = statement.filter(
    (each) => isDeclaration(each) && each.scopeDepth === scopeDepth,
  );
  return declared.map(({ text }) => text);
}

/**
 * A level for each name in a block's heading. Its `key` is the same in every block of that namespace,
 * its `object` is what the block calls it, and its `parent` is the level that exports it, if any.
 */
function levelsOf(path, outer, isExported) {
  let parent = isExported ? outer?.levels.at(-1) : undefined;
  let depth = outer?.levels.at(-1).depth ?? 0;
  return path.split('.').map((name) => {
    const key = `${parent?.key ?? outer?.start ?? ''}.${name}`;
    return (parent = { name, key, parent, depth: ++depth, object: `oxoLevel${depth}` });
  });
}

/** Each block has its `levels`, the places of its tokens, and the `names` that it exports. */
function findBlocks(tokens) {
  const blocks = [];
  tokens.forEach(({ text, type }, i) => {
    const outer = blocks.findLast(({ closing }) => i < closing);
    if (text === MARK) {
      const [start, name, opening] = [i - 1, i + 4, i + 6];
      const levels = levelsOf(
        JSON.parse(tokens[name].text),
        outer,
        tokens[start].before === 'export',
      );
      const closing = indexOfClosingBrace(tokens, opening);
      blocks.push({ levels, start, opening, closing, exports: [], names: [] });
    } else if (outer && type === TokenType._export) {
      outer.exports.push(i);
      outer.names.push(...exportedNames(tokens, i));
    }
  });
  return blocks;
}

/** The names of the values of each namespace that has any, by its key. */
function findMembers(blocks) {
  const members = new Map();
  const add = (level, name) => {
    members.set(level.key, [...(members.get(level.key) ?? []), name]);
    if (level.parent) add(level.parent, level.name);
  };
  for (const { levels, names } of blocks) names.forEach((name) => add(levels.at(-1), name));
  return members;
}

/** A block may use, by their bare names, what other blocks of its namespaces export. */
function qualifyMembers({ levels, opening, closing }, members, tokens, texts) {
  for (let i = opening; i < closing; i++) {
    const { text, identifierRole: role, shadowsGlobal: isDeclaredNearer } = tokens[i];
    const level = levels.findLast(({ key }) => members.get(key)?.includes(text));
    if (!level || isDeclaredNearer) continue;
    if (role === IdentifierRole.Access) texts[i] = `${level.object}.${text}`;
    if (role === IdentifierRole.ObjectShorthand) texts[i] = `${text}: ${level.object}.${text}`;
  }
}

/** It is always a declaration, since `export` may precede it. */
function declarationOf({ levels: [{ name, key, parent }], start }, members, tokens) {
  const isClass = tokens.some(
    ({ text, before, scopeDepth }) =>
      text === name && before === 'class' && scopeDepth === tokens[start].scopeDepth,
  );
  return parent || isClass || !members.has(key) ? 'var {} = 0;' : `var ${name} = ${name} ?? {};`;
}

/** The statements that get a block its objects, and put its exports in the last of them. */
function preludeOf({ levels, names }, members) {
  const valueOf = ({ name, key, parent }) =>
    !members.has(key) ? '{}' : parent ? `${parent.object}.${name} ??= {}` : 'oxoRoot';
  const accessors = [...new Set(names)].map(
    (name) => `get ${name}() { return ${name}; }, set ${name}(oxoValue) { ${name} = oxoValue; }`,
  );
  return (
    `const ${levels.map((level) => `${level.object} = ${valueOf(level)}`)};` +
    `Object.defineProperties(${levels.at(-1).object}, Object.getOwnPropertyDescriptors({ ${accessors} }));`
  );
}

/** For source whose headings are marked. No line moves. */
export function withoutNamespaces(source, hasJsx) {
  if (!source.includes(MARK)) return source;
  const tokens = tokeniseWithScopes(source, hasJsx);
  const texts = tokens.map(({ text }) => text);
  const blocks = findBlocks(tokens);
  const members = findMembers(blocks);
  for (const block of blocks) {
    const { levels, start, opening, closing, exports } = block;
    const [{ name, key, parent }] = levels;
    qualifyMembers(block, members, tokens, texts);
    texts.fill('', start, opening);
    texts[opening] =
      `${declarationOf(block, members, tokens)} ((oxoRoot) => { ${preludeOf(block, members)}`;
    texts[closing] = `})(${!parent && members.has(key) ? name : ''});`;
    for (const i of exports) texts[i] = '';
  }
  return respell(source, tokens, texts);
}
