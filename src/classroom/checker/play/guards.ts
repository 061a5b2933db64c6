import ts from 'typescript';

export const guardName = '$fallingClassesStep';

/** Puts a call of the guard at the top of every loop and every function. */
export const addGuards: ts.TransformerFactory<ts.SourceFile> =
  (context) => (source) => {
    const { factory } = context;
    const guard = (node: ts.Node): ts.Expression => {
      const start = node.pos < 0 ? 0 : node.getStart(source);
      const { line } = source.getLineAndCharacterOfPosition(start);
      const file = source.fileName.split('/').slice(2).join('/');
      return factory.createCallExpression(
        factory.createIdentifier(guardName),
        undefined,
        [factory.createStringLiteral(`${file}:${line + 1}`)],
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
    const visit = (node: ts.Node): ts.Node =>
      ts.visitEachChild(
        node,
        (child) =>
          child === bodyOf(node) ? guarded(visit(child), node) : visit(child),
        context,
      );
    return visit(source) as ts.SourceFile;
  };
