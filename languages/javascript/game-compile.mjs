// Makes a game file, and the files that it imports, into what game-world.mjs loads.
import { Parser } from 'acorn';
import { transform } from 'sucrase/dist/esm/index.js';
import { withDecoratorsLeftOut } from './game-decorators.mjs';
import { listsOfElements, outline, storedBy } from './game-outline.mjs';
import { rewrite } from './game-rewrite.mjs';
import { descendants, link } from './game-tree.mjs';
import { withMarkedHeadings, withoutNamespaces } from './namespaces.mjs';
import { syntaxRecord, withoutHashbang } from './script.mjs';

const PAGE = ['document', 'window', 'alert', '$', 'jQuery', 'createCanvas'];

/** Browsers take the slip `isOver() = false`, which fails only if it runs. */
class BrowserParser extends Parser {
  toAssignable(node, ...rest) {
    return node?.type === 'CallExpression' ? node : super.toAssignable(node, ...rest);
  }
  checkLValSimple(node, ...rest) {
    if (node.type !== 'CallExpression') super.checkLValSimple(node, ...rest);
  }
}

/** The result of the first attempt that succeeds. Else throws the error that is furthest on. */
function firstOf(attempts) {
  const errors = [];
  for (const attempt of attempts) {
    try {
      return attempt();
    } catch (error) {
      if (!error.loc) throw error;
      errors.push(error);
    }
  }
  throw errors.reduce((a, b) => (b.loc.line > a.loc.line ? b : a));
}

function parseAs(sourceType, source) {
  const options = { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: true };
  return { source, program: link(BrowserParser.parse(source, options)) };
}

function parseAny(text, isTyped) {
  const plain = (source) => firstOf(['script', 'module'].map((as) => () => parseAs(as, source)));
  const without = (transforms) => () => {
    const jsx = { jsxPragma: 'oxo$.element', jsxFragmentPragma: 'null', production: true };
    const hasJsx = transforms.includes('jsx');
    const source = isTyped
      ? withoutNamespaces(withMarkedHeadings(withDecoratorsLeftOut(text)), hasJsx)
      : text;
    return plain(transform(source, { transforms, disableESTransforms: true, ...jsx }).code);
  };
  // Only a file's syntax tells `<Mark>cell` from JSX, since its copy has the usual extension.
  if (isTyped) return firstOf([without(['typescript']), without(['typescript', 'jsx'])]);
  return firstOf([() => plain(text), without(['jsx'])]);
}

const requestOf = (node) =>
  (node.callee?.name === 'require' ? node.arguments[0] : node.source)?.value;

function compileFile(path, text, isTyped) {
  if (path.endsWith('.json')) return { code: `module.exports = ${text}`, requests: [] };
  const original = withoutHashbang(text);
  try {
    const { source, program } = parseAny(original, isTyped);
    const isStrict = program.sourceType === 'module' || program.body[0]?.directive === 'use strict';
    const functions = outline(program, source, isStrict);
    const nodes = descendants(program);
    const requests = nodes.map(requestOf);
    const isOnPage =
      program.sourceType === 'script' && nodes.some(({ name }) => PAGE.includes(name));
    const usesLodash =
      requests.some((request) => /^lodash/.test(request)) ||
      nodes.some(({ object, callee }) => (object ?? callee)?.name === '_');
    const code = rewrite(program, source, isStrict);
    const elementLists = listsOfElements(program);
    const stored = [...new Set(storedBy(program))];
    return { code, functions, elementLists, stored, isOnPage, usesLodash, requests };
  } catch (error) {
    if (!error.loc) throw error;
    const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, '')}`;
    return { failure: syntaxRecord(path, original, error.loc.line, message), requests: [] };
  }
}

/**
 * Gives a list of files, of which the game's own is the first. Each has its `path`, its `code` and
 * `functions` or the record of a `failure`, and the place in the list of each file that it `imports`.
 * `host.find(request, path)` gives the path that an import means, if there is such a file.
 */
export function compileGame(path, host) {
  const paths = [path];
  const files = [];
  for (const path of paths) {
    const { requests, ...file } = compileFile(path, host.read(path), host.isTyped(path));
    const imports = {};
    for (const request of requests) {
      const found = /^\.\.?(\/|$)/.test(request) && host.find(request, path);
      if (found && !paths.includes(found)) paths.push(found);
      if (found) imports[request] = paths.indexOf(found);
    }
    files.push({ ...file, path, imports });
  }
  return files;
}
