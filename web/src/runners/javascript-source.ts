// Makes a solution's source into a function, whose stack frames have its file and its lines.
import * as script from '../../../languages/javascript/script.mjs';
import { downloaded } from '../download';
import type { Job } from './job';
import { lack } from './node/lacking';

export interface Compiled {
  run: (...values: unknown[]) => unknown;
  awaits?: boolean;
  isModule?: boolean;
}

export function functionOf(code: string, parameters: string[], file: string): Compiled['run'] {
  // Unlike eval below, this is not fooled by a brace too many.
  new Function(...parameters, code);
  return (0, eval)(`(function (${parameters}) {${code}\n})\n//# sourceURL=${file}`);
}

/** A browser's own syntax error has no line. */
async function lineOfSyntaxError(code: string): Promise<number> {
  const { parse } = await downloaded(import('acorn'));
  try {
    parse(`'use strict';(async function () {${code}\n})`, { ecmaVersion: 'latest' });
    return 1;
  } catch (error) {
    return (error as { loc: { line: number } }).loc.line;
  }
}

/** Gives the record of a failure in place of what does not compile. */
export async function compileSolution(job: Job, file: string): Promise<Compiled | string[]> {
  const source = script.withoutHashbang(job.source);
  const compile = (text: string) => functionOf(text, script.PARAMETERS, file);
  const identifier = job.kind === 'program' ? '' : job.owner || job.name;
  const typed = file.endsWith('.ts');
  const asScript = !typed && script.compileScript(compile, source, identifier);
  // In a script, import() would be the browser's own.
  if (asScript && !/\bimport\s*\(/.test(source)) return asScript;
  const { transpile } = await downloaded(import('../../../languages/javascript/transpile.mjs'));
  const transpiled = transpile(source, file, typed);
  if (transpiled.hasDecorator !== undefined) lack('tsc');
  if (transpiled.failure) return asScript || transpiled.failure;
  try {
    return script.compileTranspiled(compile, transpiled, identifier);
  } catch (error) {
    return script.syntaxRecord(file, source, await lineOfSyntaxError(transpiled.code), error);
  }
}
