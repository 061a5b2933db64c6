// Rewrites code so that it says which of its parts run. Every line stays
// where it was.
import ts from 'typescript';

/** Returns the text for a node. `text` has its children's new text in it. */
export type Rewriter = (
  node: ts.Node,
  text: string,
  /** The nearest comes first, and the last is the file. */
  above: ts.Node[],
) => string;

export function rewritten(source: ts.SourceFile, rewrite: Rewriter): string {
  const visit = (node: ts.Node, above: ts.Node[]): string => {
    let at = node === source ? 0 : node.getStart(source);
    if (ts.isTypeNode(node)) return source.text.slice(at, node.end);
    let text = '';
    const line = [node, ...above];
    ts.forEachChild(node, (child) => {
      text += source.text.slice(at, child.getStart(source));
      text += visit(child, line);
      at = child.end;
    });
    text += source.text.slice(at, node.end);
    return node === source ? text : rewrite(node, text, above);
  };
  return visit(source, []);
}

/**
 * Puts a call before the node, if it is a point that running code may reach
 * or miss: a statement or a body in a function, or an arm of a `?:`.
 */
export function withPoint(
  node: ts.Node,
  text: string,
  above: ts.Node[],
  newCall: () => string,
): string {
  const [parent] = above;
  if (!above.some(ts.isFunctionLike)) return text;
  if (ts.isBlock(node)) {
    const isSilent = node.statements.length === 0;
    return isSilent ? `{ ${newCall()}; ${text.slice(1)}` : text;
  }
  if (ts.isStatement(node) && !ts.isLabeledStatement(parent)) {
    const marked = `${newCall()}; ${text}`;
    return 'statements' in parent ? marked : `{ ${marked} }`;
  }
  const isArm =
    (ts.isArrowFunction(parent) && parent.body === node) ||
    (ts.isConditionalExpression(parent) &&
      (parent.whenTrue === node || parent.whenFalse === node));
  return isArm ? `(${newCall()}, ${text})` : text;
}
