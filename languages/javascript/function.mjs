// Gives boards to a JavaScript function. The web page uses this file too.
import { ImplicitGlobals } from './implicit-globals.mjs';
import { describeValue, Fatal } from './values.mjs';

// Looking at every shared object takes longer than most solutions do, so it is done only this often.
// If it finds a new kind of change, the boards since the last look are asked again.
const BOARDS_BETWEEN_LOOKS = 1024;

const isFunction = (value) => typeof value === 'function';
const isClass = (value) => Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;

function valueOf(get) {
  try {
    return get?.();
  } catch {
    // It is not defined, or not yet.
  }
}

/** The function or class of that name, or else the one export. `path` is how its file calls it. */
function findEntry(identifier, own, exports, isModule) {
  if (isFunction(own)) return { found: own, path: identifier };
  const exported = [
    [exports?.[identifier], `module.exports.${identifier}`],
    [exports?.default, 'module.exports.default'],
    [exports, 'module.exports'],
  ].find(([value]) => isFunction(value));
  if (!exported) return undefined;
  const [found, path] = exported;
  return { found, path: isModule ? found.name || identifier : path };
}

/** Runs the source anew. `stop` holds the error that ended that early. */
function loadEntry(identifier, host) {
  const module = { exports: {} };
  let get;
  const finish = (stop) => {
    const own = valueOf(get);
    return { own, stop, entry: findEntry(identifier, own, module.exports, host.isModule) };
  };
  try {
    const loading = host.load(module, (given) => (get = given));
    if (!loading) return finish();
    return loading.then(
      () => finish(),
      (error) => finish({ error }),
    );
  } catch (error) {
    return finish({ error });
  }
}

/** The record that ends the grading, if there is nothing to call. */
function refusal({ entry, own, stop }, { name, owner }, host) {
  if (stop?.error instanceof Fatal && (!entry || stop.error.record[0] === 'syntax')) {
    return stop.error.record;
  }
  if (entry) return undefined;
  if (stop) return ['missing', ...host.describeError(stop.error).slice(1)];
  return own === undefined ? ['missing'] : ['mismatch', `${owner || name}, which is no function`];
}

/** Reports what will be called. Gives the signature if the call leaves parameters undefined. */
function bind({ entry: { found, path }, stop }, { name, owner, calls }, host) {
  if (stop && !(stop.error instanceof Fatal)) {
    host.report(['stopped', ...host.describeError(stop.error).slice(1)]);
  }
  const isStatic = isFunction(found[name]);
  const how = isStatic ? 'static' : 'instance';
  host.report(['bound', ...(owner ? [how, path, name] : ['function', '', path]), '', '']);
  const wanted = (!owner ? found : isStatic ? found[name] : found.prototype?.[name])?.length;
  const given = JSON.parse(calls[0]).length;
  return wanted > given ? `${name} with ${wanted} parameters` : undefined;
}

/** These wait for the last board, since any board may turn one into a refusal. */
function reportNotes({ stop }, surplus, host) {
  if (stop?.error instanceof Fatal) {
    host.report(['note', `${stop.error.message}. The function is graded without it`]);
  }
  if (surplus) host.report(['note', `graded ${surplus}, though the site passes fewer arguments`]);
}

/** Calls the entry point, which `found` is unless it is a method of that class. */
function callEntry(found, { name, owner }, values) {
  if (!owner) return found(...values);
  const object = isFunction(found[name]) ? found : new found();
  if (!isFunction(object[name])) throw new Fatal(['missing']);
  return object[name](...values);
}

/** The record that ends the grading, if the error comes from the call and not from the board. */
function blameElsewhere(error, { entry, stop }, { name, owner }, surplus) {
  if (error instanceof Fatal) return error.record;
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return undefined;
  // Leftover tests may import what is not there. That matters only once the function misses it.
  if (stop?.error instanceof Fatal) return stop.error.record;
  if (!owner && isClass(entry.found)) return ['mismatch', `class ${name}`];
  return surplus && error.message.includes('undefined') ? ['mismatch', surplus] : undefined;
}

/**
 * `host.load(module, keep)` runs the source anew, and passes `keep` a way to get the entry point.
 * It returns a promise only if it must be waited for.
 */
export async function runFunction(job, host) {
  const { calls, fresh, name, owner } = job;
  const implicitGlobals = new ImplicitGlobals();
  const snapshot = fresh && host.takeSnapshot(implicitGlobals);
  let loaded, surplus;
  let firstUnchecked = 0;
  for (let i = 0; i < calls.length; i++) {
    host.select?.(i, { forLoading: true });
    if (fresh || i === 0) loaded = loadEntry(owner || name, host);
    if (loaded instanceof Promise) loaded = await loaded;
    host.select?.(i);
    let refused = refusal(loaded, job, host);
    if (!refused && i === 0) surplus = bind(loaded, job, host);
    let record;
    try {
      if (!refused)
        record = describeValue(callEntry(loaded.entry.found, job, JSON.parse(calls[i])));
    } catch (error) {
      refused = blameElsewhere(error, loaded, job, surplus);
      record = host.describeError(error);
    }
    if (implicitGlobals.misled) {
      // That global is gone now, so the same board gets a true answer.
      snapshot.restore(false);
      i--;
      continue;
    }
    if (refused) return host.report(refused);
    if (!fresh) {
      host.report(record);
      continue;
    }
    const looks = i % BOARDS_BETWEEN_LOOKS === 0 || i === calls.length - 1;
    const discoveredBefore = snapshot.discoveries;
    const restored = snapshot.restore(looks);
    host.report(record);
    if (snapshot.discoveries > discoveredBefore && i > firstUnchecked) {
      host.report(['retract', String(i - firstUnchecked)]);
      i = firstUnchecked;
    }
    if (looks) firstUnchecked = i + 1;
    if (!restored) return host.report(['isolate']);
  }
  reportNotes(loaded, surplus, host);
}
