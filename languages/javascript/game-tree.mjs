// Questions about acorn's syntax tree of a game file.

const isNode = (value) => typeof value?.type === 'string';

/** Gives each node its `parent`, and its `children` in the order of the source. */
export function link(node, parent) {
  // In `{ name }`, two parts cover the same text. In an import they are even the same node.
  const parts = node.shorthand ? [node.value] : Object.values(node).flat().filter(isNode);
  node.children = [...new Set(parts)].sort((a, b) => a.start - b.start);
  node.parent = parent;
  for (const child of node.children) link(child, node);
  return node;
}

export function descendants(node, found = []) {
  found.push(node);
  for (const child of node.children) descendants(child, found);
  return found;
}

export const isFunction = (node) => node.type.includes('Function');
export const isClass = (node) => ['ClassDeclaration', 'ClassExpression'].includes(node.type);

/** The innermost function around a node, or else the program. */
export function scopeOf({ parent }) {
  return isFunction(parent) || parent.type === 'Program' ? parent : scopeOf(parent);
}

/** The name of a variable, a key or the last part of a path. A private one keeps its #. */
export function lastName(node) {
  if (node.type === 'MemberExpression') return node.computed ? undefined : lastName(node.property);
  return node.type === 'PrivateIdentifier' ? `#${node.name}` : (node.name ?? node.value);
}

export const calleeName = (node) =>
  node?.type === 'CallExpression' ? lastName(node.callee) : undefined;

/** The identifiers that a pattern binds or assigns. */
export function targets(pattern) {
  if (pattern.type === 'Identifier') return [pattern];
  if (['MemberExpression', 'CallExpression'].includes(pattern.type)) return [];
  if (pattern.type === 'AssignmentPattern') return targets(pattern.left);
  if (pattern.type === 'Property') return targets(pattern.value);
  return pattern.children.flatMap(targets);
}

export const namesIn = (pattern) => targets(pattern).map(({ name }) => name);

/** What a node assigns to, other than by declaring it. */
export function assignedBy(node) {
  if (node.type === 'UpdateExpression') return node.argument;
  const assigns = ['AssignmentExpression', 'ForInStatement', 'ForOfStatement'].includes(node.type);
  return assigns && node.left.type !== 'VariableDeclaration' ? node.left : undefined;
}

/** The variable or the path that an expression is put in. */
export function destination(node) {
  const { parent } = node;
  if (['useCallback', 'freeze'].includes(calleeName(parent))) return destination(parent);
  if (parent.type === 'VariableDeclarator') return parent.id;
  return parent.type === 'AssignmentExpression' && parent.right === node ? parent.left : undefined;
}
