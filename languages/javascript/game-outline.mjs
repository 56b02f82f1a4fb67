// Finds the variables and the functions of a game file, as game.scm does for oxo itself.
import * as tree from './game-tree.mjs';

/** The kind of a declaration, and the names that it declares. */
function declaredBy(node) {
  switch (node.type) {
    case 'VariableDeclaration':
      return [node.kind, node.declarations.flatMap(({ id }) => tree.namesIn(id))];
    case 'ImportDeclaration':
      return ['const', node.specifiers.map(({ local }) => local.name)];
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return ['let', [node.id.name]];
    default:
      return ['let', node.type === 'CatchClause' && node.param ? tree.namesIn(node.param) : []];
  }
}

/** The function or the program of which this is a statement, outside any further block. */
export function directScope({ parent }) {
  if (parent.type.startsWith('Export')) return parent.parent;
  if (parent.type === 'Program') return parent;
  return parent.type === 'BlockStatement' && tree.isFunction(parent.parent) && parent.parent;
}

/** Gives each scope its `variables` with their kinds, and the names that its blocks `hide`. */
function findVariables(nodes) {
  for (const node of nodes) {
    if (node.type === 'Program' || tree.isFunction(node)) {
      const parameters = (node.params ?? []).flatMap(tree.namesIn);
      node.variables = new Map(parameters.map((name) => [name, 'let']));
      node.hides = new Set();
    }
    const [kind, names] = declaredBy(node);
    for (const name of names) {
      if (kind === 'var' || directScope(node)) tree.scopeOf(node).variables.set(name, kind);
      else tree.scopeOf(node).hides.add(name);
    }
  }
}

function kindOf(name, node) {
  if (!node.parent) return undefined;
  const scope = tree.scopeOf(node);
  return scope.hides.has(name) ? 'let' : (scope.variables.get(name) ?? kindOf(name, scope));
}

/** Adds the globals that only an assignment makes, and marks each assignment to a constant. */
function followAssignments(program, nodes, isStrict) {
  for (const target of nodes.map(tree.assignedBy).filter(Boolean)) {
    const global = target.object?.name === 'window' && !target.computed && target.property.name;
    if (global && !/^(on|location$)/.test(global) && !program.variables.has(global)) {
      program.variables.set(global, 'implicit');
    }
    for (const identifier of tree.targets(target)) {
      const kind = kindOf(identifier.name, identifier);
      identifier.assignsConstant = kind === 'const' && identifier === target;
      if (!kind && !isStrict) program.variables.set(identifier.name, 'implicit');
    }
  }
}

const SETS_UP = /^(init|setup|(re)?start|reset|new_?game)/i;

const isPrototype = (node) => node?.object && tree.lastName(node) === 'prototype';

/**
 * A function's name, and its `role`. The `holder` of a `member` is its object, and that of an
 * `instance` method or a `constructor` is its class.
 */
function place(node) {
  const { parent } = node;
  if (parent.key && parent.value === node && !parent.computed) {
    const name = tree.lastName(parent.key);
    if (parent.type !== 'Property') {
      const role = parent.kind === 'constructor' ? name : parent.static ? 'member' : 'instance';
      return { name, role, holder: parent.parent.parent };
    }
    const path = tree.destination(parent.parent);
    if (isPrototype(path)) return { name, role: 'instance', holder: path.object };
    return { name, role: 'member', holder: parent.parent };
  }
  const path = tree.destination(node) ?? node.id;
  const name = path && tree.lastName(path);
  if (!name || !path.object) return { name, role: 'free' };
  if (isPrototype(path.object)) return { name, role: 'instance', holder: path.object.object };
  return { name, role: 'member', holder: path.object };
}

/** A function such as `function Game() { this.board = []; }`. */
const isOldConstructor = (node, name) =>
  node.type !== 'ArrowFunctionExpression' &&
  /^[A-Z]/.test(name ?? '') &&
  tree.descendants(node).some(({ type }) => type === 'ThisExpression');

const SHOWN = ['textContent', 'innerText', 'innerHTML', 'classList'];

/** The lists whose items some code reads as elements, as in `game.cells[0][1].innerText`. */
export const listsOfElements = (code) =>
  tree.descendants(code).flatMap(({ object, property }) => {
    if (!SHOWN.includes(property?.name) || !object.computed) return [];
    const list = object.object.computed ? object.object.object : object.object;
    return (list.property ?? list).name ?? [];
  });

/** The fields that some code assigns to, and the methods that it calls as setters, as in `.val(mark)`. */
export const storedBy = (code) =>
  tree.descendants(code).flatMap((node) => {
    const target = tree.assignedBy(node);
    if (target?.object) return [tree.lastName(target), tree.lastName(target.object)];
    const name = tree.calleeName(node);
    return name && node.arguments.length > (name === 'val' ? 0 : 1) ? name : [];
  });

/** How code outside a class or an object would name it. */
function holderName(holder, source) {
  if (holder.type === 'ThisExpression') {
    const scope = tree.scopeOf(holder);
    const around = scope.parent ? place(scope) : {};
    return (around.holder ? holderName(around.holder, source) : around.name) ?? '';
  }
  const isLiteral = tree.isClass(holder) || holder.type === 'ObjectExpression';
  const path = isLiteral ? (tree.destination(holder) ?? holder.id) : holder;
  return path ? source.slice(path.start, path.end) : '';
}

/**
 * Describes each function that has a name or has such a one inside. The nodes whose values the
 * driver needs get a `slot`, and the scopes whose variables it may need are marked `isOpen`.
 * So is a function that sets a game up, so that it goes on after it has picked a player by chance.
 */
function findFunctions(nodes, source) {
  let slots = 0;
  const slotOf = (node) => node && (node.slot ??= ++slots);
  const functions = new Map();
  const describe = (node) => {
    if (functions.has(node)) return;
    const { name, role, holder } = place(node);
    const scope = tree.scopeOf(node);
    const constructs = role === 'constructor' || isOldConstructor(node, name);
    if (scope.parent) describe(scope);
    scope.isOpen = true;
    const setsUp = SETS_UP.test(name) && node.params.length === 0 && !node.expression;
    node.isOpen ||= constructs || setsUp;
    node.constructs = constructs;
    const elementLists = listsOfElements(node);
    functions.set(node, {
      name,
      role,
      constructs,
      setsUp,
      owner: holder ? holderName(holder, source) : '',
      parameters: node.params.filter(({ type }) => !/Assignment|Rest/.test(type)).length,
      takesElements: node.params.map((each) => elementLists.includes(each.name)),
      isOwn: holder?.type === 'ThisExpression',
      isGetter: node.parent.kind === 'get',
      slot: slotOf(node),
      holder: slotOf(holder),
      scope: slotOf(scope),
      assigns: tree.descendants(node).flatMap((each) => tree.assignedBy(each)?.name ?? []),
    });
  };
  for (const node of nodes) if (tree.isFunction(node) && place(node).name) describe(node);
  return [...functions.values()];
}

/** Marks up a linked tree for `rewrite`, and gives its functions. */
export function outline(program, source, isStrict) {
  const nodes = tree.descendants(program);
  Object.assign(program, { slot: 0, isOpen: true });
  for (const node of nodes) {
    // Only `export default` can declare something that has no name.
    if (node.id === null) node.type = node.type.replace('Declaration', 'Expression');
  }
  findVariables(nodes);
  followAssignments(program, nodes, isStrict);
  return findFunctions(nodes, source);
}
