import ts from 'typescript';

const { CommaToken, EqualsToken } = ts.SyntaxKind;

/**
 * Code that parses, but that nobody means. An edit that leads to it has only
 * found a way round the compiler.
 */
export function isOdd(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    const isCounter = ts.isForStatement(parent) && parent.condition !== node;
    if (kind === CommaToken) return !isCounter;
    return kind === EqualsToken && ts.isCallExpression(parent);
  }
  if (ts.isBlock(node)) return ts.isBlock(parent) || ts.isSourceFile(parent);
  if (ts.isPropertyDeclaration(node)) {
    const isBare = !node.type && !node.initializer;
    return isBare || /^(return|if|for|this|super)$/.test(node.name.getText());
  }
  if (ts.isExpressionStatement(node)) {
    return ts.isIdentifier(node.expression);
  }
  return ts.isLabeledStatement(node) || ts.isTaggedTemplateExpression(node);
}
