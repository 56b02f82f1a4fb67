// Loads a solution and the files that it imports. Node's own loader would keep them for good.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import {
  findImported,
  isTyped,
  requireFromWorkspace,
  transpiledPath,
  workspace,
} from './paths.mjs';
import * as script from './script.mjs';
import { Fatal } from './values.mjs';

const read = (file) => script.withoutHashbang(readFileSync(file, 'utf8'));

/** A neighbour is always transpiled, since nothing else tells whether it calls `import()`. */
function compileFile(file, identifier, mayBeScript) {
  const source = read(file);
  if (extname(file) === '.json')
    return { run: (_, __, own) => void (own.exports = JSON.parse(source)) };
  const options = { filename: file, lineOffset: -script.LINES_ADDED };
  const compile = (text) => compileFunction(text, script.PARAMETERS, options);
  const asScript = () => !isTyped(file) && script.compileScript(compile, source, identifier);
  if (!existsSync(transpiledPath(file))) {
    const compiled = mayBeScript && asScript();
    if (compiled) return compiled;
    requireFromWorkspace('./build.cjs').build(file);
  }
  const transpiled = JSON.parse(readFileSync(transpiledPath(file), 'utf8'));
  let { failure } = transpiled;
  try {
    if (!failure) return script.compileTranspiled(compile, transpiled, identifier);
  } catch (error) {
    // Node starts the stack of a syntax error with its file and line.
    const line = parseInt(error.stack.slice(file.length + 1));
    failure = script.syntaxRecord(basename(file), source, line, error);
  }
  // What Node itself takes is sound, whatever sucrase makes of it.
  const compiled = asScript();
  if (!compiled) throw new Fatal(failure);
  return compiled;
}

function notFound(sentence) {
  return Object.assign(new Fatal(['refuse', sentence]), { code: 'MODULE_NOT_FOUND' });
}

/** Thrown by an import whose file awaits at its top level, and has not yet finished. */
class StillLoading {
  constructor(ending) {
    this.ending = ending;
  }
}

export class Modules {
  #host;
  #copy;
  #main;
  #units = new Map();
  #loaded = new Map();
  /** By its exports, the promise of each file that has awaited at its top level. */
  #endings = new WeakMap();

  /**
   * `copy` holds the solution, whose own file is in `folder`. `host.lodash` is the supplied one,
   * and `host.share(value)` gives what the solution gets for one that all boards have in common.
   */
  constructor({ copy, folder, identifier, isProgram }, host) {
    this.#host = host;
    this.#copy = copy;
    this.path = resolve(folder, copy);
    this.#main = this.#makeUnit(this.path, compileFile(copy, identifier, true), isProgram);
    this.isProgram = isProgram;
    this.isModule = this.#main.isModule;
  }

  /** Runs the solution anew. Gives a promise only if it must be waited for. */
  load(module, keep) {
    if (this.#loaded.size > 0) this.#loaded.clear();
    this.module = module;
    return this.#run(this.#main, module, keep);
  }

  /** Import statements come before all other code, so a file can start again after one has waited. */
  #run(unit, module, keep) {
    const { run, require, path, folder, imports, awaits } = unit;
    const again = (error) => {
      if (!(error instanceof StillLoading)) throw error;
      return error.ending.then(() => this.#run(unit, module, keep));
    };
    require.main = this.isProgram ? this.module : undefined;
    try {
      const { exports } = module;
      const ending = run.call(exports, exports, require, module, path, folder, imports, keep);
      return awaits ? ending.catch(again) : undefined;
    } catch (error) {
      return again(error);
    }
  }

  #makeUnit(path, compiled, main = false) {
    const folder = dirname(path);
    const native = createRequire(path);
    const found = new Map();
    const load = (id, canWait) => {
      if (!found.has(id)) found.set(id, this.#find(id, unit));
      return found.get(id)(canWait);
    };
    const require = (id) => load(id, compiled.requests?.includes(id));
    const afterLoading = (importLoaded) => async (request) => {
      const id = String(request);
      // The file that is importing runs to its end first.
      await undefined;
      try {
        await this.#endings.get(load(id, true));
      } catch (error) {
        if (!(error instanceof StillLoading)) throw error;
        await error.ending;
      }
      return importLoaded(id);
    };
    Object.assign(require, { resolve: native.resolve, cache: native.cache });
    const meta = { url: pathToFileURL(path).href, filename: path, dirname: folder, main };
    const unit = { ...compiled, path, folder, native, require, imports: { meta, afterLoading } };
    return unit;
  }

  /** Gives a function that gives the exports. */
  #find(id, importer) {
    const name = id.startsWith('file:') ? fileURLToPath(id) : id;
    if (!name.startsWith('.') && !isAbsolute(name)) {
      const shared = this.#host.share(this.#requirePackage(name, importer));
      return () => shared;
    }
    const path = findImported(resolve(importer.folder, name), isTyped(importer.path));
    if (!path) throw notFound(`it imports ${id}, and there is no such file`);
    // A neighbour may import the solution in turn, under the name that the user gave it.
    if (read(path) === read(resolve(workspace, this.#copy))) return () => this.module.exports;
    if (!this.#units.has(path)) this.#units.set(path, this.#makeUnit(path, compileFile(path)));
    const unit = this.#units.get(path);
    return (canWait) => this.#loadNeighbour(unit, canWait, id);
  }

  #loadNeighbour(unit, canWait, id) {
    if (!this.#loaded.has(unit)) {
      this.#loaded.set(unit, { exports: {}, parent: this.module });
      const ending = this.#run(unit, this.#loaded.get(unit));
      if (ending) this.#endings.set(this.#loaded.get(unit).exports, ending);
      if (ending && canWait) throw new StillLoading(ending);
      if (ending) {
        throw new Fatal([
          'refuse',
          `${id} awaits at its top level, so import it instead of requiring it`,
        ]);
      }
    }
    return this.#loaded.get(unit).exports;
  }

  #requirePackage(id, importer) {
    if (id === 'module' || id === 'node:module') {
      // What a `require` of Node's own making loaded would never be fresh again.
      return { ...importer.native(id), createRequire: () => importer.require };
    }
    try {
      return this.#host.lodash.hiddenFrom(() => importer.native(id));
    } catch (error) {
      const name = id.split('/', id.startsWith('@') ? 2 : 1).join('/');
      if (error.code === 'ERR_REQUIRE_ESM') {
        throw new Fatal(['refuse', `the package ${name} needs Node 22.12 or later here`]);
      }
      if (error.code !== 'MODULE_NOT_FOUND') throw error;
      if (id === 'lodash') return this.#host.lodash.get();
      if (name === 'lodash') {
        const part = this.#host.lodash.get()[basename(id, '.js')];
        if (part) return part;
      }
      throw notFound(`the package ${name} is not installed. To install it: npm install ${name}`);
    }
  }
}
