// Where the files of a solution are.
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join, resolve } from 'node:path';

const TYPED = { '.js': '.ts', '.mjs': '.mts', '.cjs': '.cts', '.jsx': '.tsx' };

/** Taken now, since the solution may change folders. */
export const workspace = process.cwd();

export const requireFromWorkspace = createRequire(join(workspace, 'driver.cjs'));

export const compiledGame = join(workspace, 'game.json');

export const isTyped = (file) => Object.values(TYPED).includes(extname(file));

export const transpiledPath = (file) =>
  join(workspace, 'transpiled', `${resolve(workspace, file)}.json`);

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The file that an import means. TypeScript names a file by what it would be compiled to. */
export function findImported(path, typed) {
  const extension = extname(path);
  const original = extension in TYPED ? path.slice(0, -extension.length) + TYPED[extension] : path;
  const usual = typed ? ['.ts', '.js'] : ['.js', '.ts'];
  const endings = [...usual, '.json', '.mjs', '.cjs', '.d.ts', '.jsx', '.tsx'];
  return [
    ...(typed ? [original, path] : [path, original]),
    ...endings.map((ending) => path + ending),
    ...endings.map((ending) => join(path, `index${ending}`)),
  ].find(isFile);
}
