import ts from 'typescript';

export const guardName = '$fallingClassesStep';

/**
 * Puts a call of the guard at the top of every loop and every function, and
 * passes through it every value that may be large.
 */
export const addGuards: ts.TransformerFactory<ts.SourceFile> =
  (context) => (source) => {
    const { factory } = context;
    const guard = (node: ts.Node, ...made: ts.Expression[]): ts.Expression => {
      const start = node.pos < 0 ? 0 : node.getStart(source);
      const { line } = source.getLineAndCharacterOfPosition(start);
      const file = source.fileName.split('/').slice(2).join('/');
      return factory.createCallExpression(
        factory.createIdentifier(guardName),
        undefined,
        [factory.createStringLiteral(`${file}:${line + 1}`), ...made],
      );
    };
    const bodyOf = (node: ts.Node): ts.Node | undefined => {
      if (ts.isIterationStatement(node, false)) return node.statement;
      if (ts.isFunctionLike(node) && 'body' in node) return node.body;
    };
    const guarded = (body: ts.Node, owner: ts.Node): ts.Node => {
      if (ts.isExpression(body)) return factory.createComma(guard(owner), body);
      const first = factory.createExpressionStatement(guard(owner));
      return ts.isBlock(body)
        ? factory.updateBlock(body, [first, ...body.statements])
        : factory.createBlock([first, body as ts.Statement]);
    };
    const visit = (node: ts.Node): ts.Node => {
      const visited = ts.visitEachChild(
        node,
        (child) =>
          child === bodyOf(node) ? guarded(visit(child), node) : visit(child),
        context,
      );
      return mayBeLarge(node) ? guard(node, visited as ts.Expression) : visited;
    };
    return visit(source) as ts.SourceFile;
  };

function mayBeLarge(node: ts.Node): boolean {
  if (node.pos < 0) return false;
  if (ts.isArrayLiteralExpression(node)) {
    return node.elements.some(ts.isSpreadElement) && !isAssignedTo(node);
  }
  if (!ts.isCallExpression(node)) return ts.isNewExpression(node);
  // These two mean something else once they are inside another call.
  const isSuper = node.expression.kind === ts.SyntaxKind.SuperKeyword;
  return !isSuper && !ts.isOptionalChain(node);
}

/** As in `[first, ...rest] = list`, where it is a pattern and not a value. */
function isAssignedTo(node: ts.Node): boolean {
  const { parent } = ts.getOriginalNode(node);
  if (ts.isBinaryExpression(parent)) {
    const isAssignment =
      parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    return isAssignment && parent.left.pos === node.pos;
  }
  if (ts.isForOfStatement(parent)) return parent.initializer.pos === node.pos;
  const isPart =
    ts.isArrayLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isObjectLiteralExpression(parent);
  return isPart && isAssignedTo(parent);
}
