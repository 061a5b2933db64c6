// Finds the methods that only report, and so may be called after every action.
// It goes by names. A wrong guess makes a run less sharp, but never unfair.
import ts from 'typescript';
import { nameOf } from '../compiler/declarations';
import { nodesIn } from '../compiler/syntax';

const libraryReporters = ['timeUntilGravity', 'toRows'];
const libraryChangers =
  /^(checkAnd.*|move(To|Down|By|Left|Right).*|turn.*IfClear|fall|freeze|fix|erase|clearLines|next|(hard|soft)Drop|rotate|tick|pause|resume|random|log)$/;
const collectionChangers =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

/** Returns a test for the name of a method. */
export function reportersIn(
  sources: ts.SourceFile[],
): (name: string) => boolean {
  const functions = sources
    .flatMap(nodesIn)
    .filter(
      (node) => ts.isMethodDeclaration(node) || ts.isFunctionDeclaration(node),
    );
  const changers = new Set<string>();
  for (let known = -1; known < changers.size;) {
    known = changers.size;
    for (const node of functions) {
      if (changesSomething(node, changers)) changers.add(nameOf(node));
    }
  }
  const own = new Set(functions.map(nameOf));
  return (name) =>
    (own.has(name) || libraryReporters.includes(name)) &&
    !changers.has(name) &&
    !libraryChangers.test(name);
}

function changesSomething(method: ts.Node, changers: Set<string>): boolean {
  const nodes = nodesIn(method);
  const locals = nodes.filter(ts.isVariableDeclaration).map(nameOf);
  const isOutside = (target: ts.Node): boolean => {
    if (
      ts.isPropertyAccessExpression(target) ||
      ts.isElementAccessExpression(target)
    ) {
      return isOutside(target.expression);
    }
    if (ts.isIdentifier(target)) return !locals.includes(target.text);
    return target.kind === ts.SyntaxKind.ThisKeyword;
  };
  return nodes.some((node) => {
    if (ts.isBinaryExpression(node)) {
      const { kind } = node.operatorToken;
      const assigns =
        kind >= ts.SyntaxKind.FirstAssignment &&
        kind <= ts.SyntaxKind.LastAssignment;
      return assigns && isOutside(node.left);
    }
    if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
      const { PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
      return (
        [PlusPlusToken, MinusMinusToken].includes(node.operator) &&
        isOutside(node.operand)
      );
    }
    if (!ts.isCallExpression(node)) return ts.isDeleteExpression(node);
    const { expression: callee } = node;
    if (!ts.isPropertyAccessExpression(callee))
      return changers.has(callee.getText());
    const name = callee.name.text;
    return collectionChangers.test(name) && !changers.has(name)
      ? isOutside(callee.expression)
      : changers.has(name) || libraryChangers.test(name);
  });
}
