// Finds where a value decides something. A stub can see that it is converted or called, but not
// that it is compared or tested.
import { calleeName, descendants, isFunction, scopeOf } from './game-tree.mjs';

const MAY_BE_STUB =
  /^(Identifier|(Member|Call|New|Chain|Conditional|Logical|Assignment)Expression)$/;
const EQUALITIES = ['==', '===', '!=', '!==', 'in', 'instanceof'];
const SEARCHES = ['includes', 'indexOf', 'lastIndexOf', 'has', 'is', 'isArray', 'Boolean'];
const FILTERS = ['every', 'some', 'filter', 'find', 'findIndex'];

const isFilter = (node) => isFunction(node) && FILTERS.includes(calleeName(node.parent));
const rootOf = (node) => (node.object ? rootOf(node.object) : node);
const isNothing = (node) => node.raw === 'null' || node.name === 'undefined';

/** Whether code does no more than change the `item`, as `cell.disabled = true` does. */
function onlyChanges(node, item) {
  const only = (part) => !part || onlyChanges(part, item);
  if (node.type === 'BlockStatement') return node.body.every(only);
  if (node.type === 'IfStatement') return only(node.consequent) && only(node.alternate);
  if (['$', 'jQuery'].includes(calleeName(node))) return true;
  if (node.type === 'Identifier') return node.name === item;
  const start = node.expression || node.callee || node.object || node.left;
  return Boolean(start?.type) && only(start);
}

/** The loop `for (...; i < limit; ...)` of which this is the limit. */
function loopUpTo(node) {
  const { parent } = node;
  const loop = parent.parent;
  const isLimit = loop?.type === 'ForStatement' && loop.test === parent && parent.right === node;
  return isLimit && ['<', '<='].includes(parent.operator) ? loop : undefined;
}

/** A page's elements may be gone through blindly, but only by a loop that leaves no other trace. */
function loopUse(node) {
  const { parent } = node;
  if (parent.type === 'ForOfStatement' && parent.right === node) {
    const item = parent.left.declarations?.[0].id ?? parent.left;
    return onlyChanges(parent.body, item.name) ? undefined : 'known';
  }
  const call = parent.object === node && parent.parent.callee === parent && parent.parent;
  if (call && ['forEach', 'each'].includes(calleeName(call))) {
    const { body, params } = call.arguments[0] ?? {};
    return params && onlyChanges(body, params[0]?.name) ? undefined : 'known';
  }
  const loop = loopUpTo(node);
  if (!loop) return undefined;
  const list = node.object && rootOf(node).name;
  if (list && onlyChanges(loop.body, list)) return 'count';
  // Unlike a misspelt `length`, a variable may have been meant to get its value when the game starts.
  const isField = ({ object }) => !object || object.type === 'ThisExpression';
  return descendants(node).every(isField) && node.type !== 'Literal' ? 'limit' : undefined;
}

function conditionUse(node) {
  const { parent } = node;
  if (parent.type === 'SwitchCase') return parent.test === node ? 'known' : undefined;
  if (parent.type === 'BinaryExpression' && EQUALITIES.includes(parent.operator)) {
    return isNothing(parent.left) || isNothing(parent.right) ? 'tested' : 'known';
  }
  if (parent.discriminant === node) return 'known';
  if (SEARCHES.includes(calleeName(parent)) && parent.callee !== node) return 'known';
  const isTested =
    parent.test === node ||
    parent.operator === '!' ||
    (parent.operator === 'typeof' && node.type !== 'Identifier') ||
    (parent.type === 'LogicalExpression' && parent.left === node) ||
    (parent.type === 'ReturnStatement' && isFilter(scopeOf(node))) ||
    (parent.body === node && isFilter(parent));
  return isTested ? 'tested' : undefined;
}

/** The name of the check in game-stubs.mjs that an expression's value must pass, if any. */
export function checkFor(node) {
  if (!node.parent || node.type === 'Super') return undefined;
  return loopUse(node) ?? (MAY_BE_STUB.test(node.type) ? conditionUse(node) : undefined);
}
