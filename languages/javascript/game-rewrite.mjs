// Rewrites a game file, line for line, so that it loads whatever fails, and hands over its
// functions and variables. The new code calls `oxo$`, which game-world.mjs provides.
import { directScope } from './game-outline.mjs';
import * as tree from './game-tree.mjs';
import { checkFor } from './game-uses.mjs';
import { publicName } from './game-values.mjs';

const quote = JSON.stringify;

/** Goes on with the next statement if one fails while loading. Its variables are then unknown. */
function guard(code, names = []) {
  const forget = names.map((name) => `${name} = oxo$.stub(${quote(name)});`).join('');
  return `try { oxo$guarded && oxo$.begin(); ${code} } catch (oxo$error) { oxo$.recover(oxo$error, oxo$guarded); ${forget} }`;
}

const isState = ({ id, init }) =>
  tree.calleeName(init) === 'useState' && id.elements?.[0]?.name && id.elements[1]?.name;

const declaratorsOf = (scope) =>
  (scope.parent ? scope.body : scope).body
    .filter(({ type }) => type === 'VariableDeclaration')
    .flatMap(({ declarations }) => declarations);

/** What React would work out anew from each state's variable. */
function findDerived(declarators) {
  const derived = new Map();
  for (const { id } of declarators.filter(isState)) {
    const names = [id.elements[0].name];
    for (const each of declarators) {
      const { init } = each;
      if (!init || tree.isFunction(init) || /^use(?!Memo)/.test(tree.calleeName(init))) continue;
      const mentions = tree.descendants(init).some(({ name }) => names.includes(name));
      if (mentions) names.push(...tree.namesIn(each.id));
    }
    derived.set(names[0], names.slice(1));
  }
  return derived;
}

/** The statement with which a scope hands over its variables. */
function entrance(scope) {
  const declarators = declaratorsOf(scope);
  const derived = findDerived(declarators);
  const states = declarators.filter(isState).map(({ id }) => tree.namesIn(id).reverse());
  const variables = [...scope.variables].map(([name, kind]) => {
    const state = states.find(([setter]) => setter === name)?.[1];
    const facts = quote({ name, kind, state, derived: derived.get(name) });
    return `{ ...${facts}, get: () => ${name}, set: (oxo$value) => ${name} = oxo$value }`;
  });
  const construction = scope.constructs ? 'oxo$.constructs(new.target, arguments);' : '';
  return `const oxo$guarded = oxo$.enter(${scope.slot}, () => [${variables}]);${construction}`;
}

function importing({ specifiers, source }) {
  const imports = specifiers.map(({ type, local, imported }) => {
    const name = imported ? tree.lastName(imported) : type.includes('Default') ? 'default' : '*';
    return `var ${local.name} = oxo$.imported(${source.raw}, ${quote(name)});`;
  });
  return imports.join('');
}

function exporting(node) {
  const { type, declaration, specifiers, source, exported } = node;
  const imported = (name) => `oxo$.imported(${source.raw}, ${quote(name)})`;
  const give = (name, value) => `oxo$.exports[${quote(name)}] = ${value};`;
  if (type === 'ExportAllDeclaration') {
    const all = imported('*');
    return exported ? give(tree.lastName(exported), all) : `Object.assign(oxo$.exports, ${all});`;
  }
  if (type === 'ExportDefaultDeclaration') {
    return declaration.type.endsWith('Declaration') ? give('default', declaration.id.name) : '';
  }
  const declared = declaration ? (declaration.declarations ?? [declaration]) : [];
  return [
    ...declared.flatMap(({ id }) => tree.namesIn(id)).map((name) => give(name, name)),
    ...specifiers.map(({ local, exported }) =>
      give(tree.lastName(exported), source ? imported(tree.lastName(local)) : local.name),
    ),
  ].join('');
}

/** Gives the body of a function of `oxo$`, `require`, `module` and `exports`. */
export function rewrite(program, source, isStrict) {
  const lineEnds = (start, end) => source.slice(start, end).replace(/[^\n]+/g, '');

  /** The node's own text from `start` on, with each child as `printChild` gives it. */
  function copy(node, printChild = print, start = node.start) {
    let text = '';
    for (const child of node.children) {
      text += source.slice(start, child.start) + printChild(child);
      start = child.end;
    }
    return text + source.slice(start, node.end);
  }

  /** Each variable gets a `var` of its own, which can be set and outlives its guard. */
  function printDeclaration(node) {
    let start = node.start;
    const statements = node.declarations.map((declarator) => {
      const names = tree.namesIn(declarator.id);
      const [state, setter] = names;
      const setting = `${setter} = oxo$.setter(() => ${state}, (oxo$value) => ${state} = oxo$value);`;
      const gap = lineEnds(start, declarator.start);
      start = declarator.end;
      return gap + guard(`var ${print(declarator)};${isState(declarator) ? setting : ''}`, names);
    });
    return statements.join('') + lineEnds(start, node.end);
  }

  function printGuarded(node) {
    const { type, declaration, start, end } = node;
    if (declaration) {
      const text = declaration.type.endsWith('Declaration')
        ? printGuarded(declaration)
        : guard(`oxo$.exports.default = (${print(declaration)});`);
      return lineEnds(start, declaration.start) + text + lineEnds(declaration.end, end);
    }
    if (/^(Import|Export)/.test(type)) return `;${lineEnds(start, end)}`;
    if (type === 'VariableDeclaration') return printDeclaration(node);
    if (type === 'FunctionDeclaration') return print(node);
    if (type !== 'ClassDeclaration') return guard(print(node));
    return guard(`var ${node.id.name} = ${print(node)};`, [node.id.name]);
  }

  /** The statements of a block or of the program, from `start` on. */
  function printStatements(node, start) {
    const scope = node.body.length > 0 && directScope(node.body[0]);
    const keeping = node.body
      .map((statement) => statement.declaration ?? statement)
      .filter(({ type }) => type === 'FunctionDeclaration')
      .map(({ slot, id }) => `oxo$.keep(${slot}, ${id.name});`);
    const directive = node.body[0]?.directive === 'use strict' ? "'use strict';" : '';
    const opening = directive + (scope.isOpen ? entrance(scope) : '') + keeping.join('');
    return opening + copy(node, scope.isOpen ? printGuarded : print, start);
  }

  function printPlain(node) {
    const { type, parent, elements } = node;
    if (type === 'BlockStatement') return `{${printStatements(node, node.start + 1)}`;
    if (type === 'ClassBody' && parent.slot) {
      return `{ static { oxo$.keep(${parent.slot}, this); }${copy(node, print, node.start + 1)}`;
    }
    if (type === 'PrivateIdentifier') {
      const name = publicName(`#${node.name}`);
      return parent.operator === 'in' ? quote(name) : name;
    }
    if (type === 'MetaProperty' && node.meta.name === 'import') return 'oxo$.stub("import.meta")';
    if (type === 'ImportExpression')
      return `oxo$.stub("import")${copy(node).slice('import'.length)}`;
    // Loading never waits, so that what follows an `await` outside any function is there too.
    if (type === 'AwaitExpression' && !tree.scopeOf(node).parent) {
      return `oxo$.stub("await")${lineEnds(node.start, node.end)}`;
    }
    if (node.assignsConstant) return 'oxo$.constant';
    // A copy of a page's elements is as unknown as they are.
    if (
      type === 'ArrayExpression' &&
      elements.length === 1 &&
      elements[0]?.type === 'SpreadElement'
    ) {
      const { argument } = elements[0];
      const gaps = lineEnds(node.start, argument.start) + lineEnds(argument.end, node.end);
      return ` oxo$.from((${print(argument)})${gaps})`;
    }
    if (node.object?.name === 'Array' && tree.lastName(node) === 'from') return 'oxo$.from';
    return copy(node);
  }

  function print(node) {
    const { parent } = node;
    let text = printPlain(node);
    const isMethod = parent.value === node && (parent.method || (parent.kind ?? 'init') !== 'init');
    if (node.slot && !isMethod && !tree.isClass(node) && node.type !== 'FunctionDeclaration') {
      text = ` oxo$.keep(${node.slot}, (${text}))`;
      if (parent.type === 'NewExpression') text = `(${text})`;
    }
    if (parent.body === node && /^(For|While|DoWhile)/.test(parent.type)) {
      return `{ oxo$.step(); ${text} }`;
    }
    const check = checkFor(node);
    return check ? ` oxo$.${check}((${text}))` : text;
  }

  const ofType = (start) => program.body.filter(({ type }) => type.startsWith(start));
  const implicit = [...program.variables].filter(([, kind]) => kind === 'implicit');
  return [
    // The file may declare any of the parameters' names.
    `return (function () {${isStrict ? "'use strict';" : ''}`,
    ...implicit.map(([name]) => `var ${name};`),
    ...ofType('Import').map(importing),
    printStatements(program, 0),
    '\n;',
    ...ofType('Export').map(exporting),
    '}).call(this);',
  ].join('');
}
