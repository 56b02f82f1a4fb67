// Has the TypeScript compiler lower a file's decorators, which sucrase leaves as they are and Node
// cannot run.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { workspace } from './paths.mjs';
import { tokenise } from './tokens.mjs';
import { Fatal } from './values.mjs';

/** The compiler's errors for a decorator that has the wrong signature, or stands in a wrong place. */
const WRONG_KIND = /error TS(1206|123[89]|124[01]|127[01]):/;

/** A project's own compiler comes before the one on the PATH, as it does for npm. */
function findCompiler(folder) {
  const own = join(folder, 'node_modules/.bin/tsc');
  if (existsSync(own)) return own;
  return folder === dirname(folder) ? 'tsc' : findCompiler(dirname(folder));
}

function compile(file, folder, experimentalDecorators) {
  const outDir = mkdtempSync(join(workspace, 'tsc-'));
  const compilerOptions = {
    ...{ target: 'es2022', module: 'preserve', alwaysStrict: true, experimentalDecorators },
    ...{ outDir, rootDir: '/', sourceMap: true, removeComments: true },
    ...{ lib: ['es2022'], types: [], skipLibCheck: true, rootDirs: [workspace, folder] },
  };
  writeFileSync(join(outDir, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: [file] }));
  const { stdout } = spawnSync(findCompiler(folder), ['-p', outDir], { encoding: 'utf8' });
  const output = join(outDir, file.replace(/\.([cm]?)tsx?$/, '.$1js'));
  if (!existsSync(output)) {
    throw new Fatal([
      'refuse',
      'it has a decorator, which needs TypeScript 5.4 or later. To install it: npm install typescript',
    ]);
  }
  return { output, isWrongKind: WRONG_KIND.test(stdout) };
}

/** The most of `starts` whose lines never go back. The others are code that the compiler moved. */
function inOriginalOrder(starts) {
  const chains = [];
  for (const start of starts) {
    const longest = chains.findLastIndex((chain) => chain.at(-1).line <= start.line);
    chains[longest + 1] = [...(chains[longest] ?? []), start];
  }
  return chains.at(-1) ?? [];
}

/** Lines may be joined, since the compiler ends each statement and leaves no comment. */
function withOriginalLines(code, map) {
  const tokens = tokenise(code, false);
  const gap = (i) => code.slice(tokens[i - 1]?.end ?? 0, tokens[i].start);
  const starts = tokens.flatMap(({ start }, index) => {
    if (!gap(index).includes('\n')) return [];
    const above = code.slice(0, start).split('\n');
    const entry = map.findEntry(above.length - 1, above.at(-1).length);
    return entry.generatedLine === above.length - 1 ? [{ index, line: entry.originalLine }] : [];
  });
  const lines = new Map(inOriginalOrder(starts).map(({ index, line }) => [index, line]));
  let line = 0;
  const pieces = tokens.map(({ text }, i) => {
    const breaks = '\n'.repeat(Math.max(0, (lines.get(i) ?? 0) - line));
    const piece = (gap(i).includes('\n') ? `${breaks} ` : gap(i)) + text;
    line += piece.split('\n').length - 1;
    return piece;
  });
  return pieces.join('');
}

/**
 * Gives JavaScript, line for line. `folder` is where the file's imports start from. Sites differ
 * on whether decorators are the standard or the experimental kind, so their signatures decide.
 */
export function withoutDecorators(file, folder) {
  const standard = compile(resolve(file), folder, false);
  const { output } = standard.isWrongKind ? compile(resolve(file), folder, true) : standard;
  const map = new SourceMap(JSON.parse(readFileSync(`${output}.map`, 'utf8')));
  return withOriginalLines(readFileSync(output, 'utf8'), map);
}
