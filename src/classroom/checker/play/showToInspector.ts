import ts from 'typescript';

export const callingName = '$fallingClassesCalling';

/**
 * Lets the inspector see what JavaScript would hide. Each call of a method
 * reports its line, and a `#field` becomes a plain one, which Undo can restore.
 */
export const showToInspector: ts.TransformerFactory<ts.SourceFile> =
  (context) => (source) => {
    const { factory } = context;

    // `a.b(c)` becomes `a.b(c, ...calling(12))`, which adds no argument.
    function withLine(call: ts.CallExpression, name: ts.Node): ts.Node {
      const start = name.getStart(source);
      const { line } = source.getLineAndCharacterOfPosition(start);
      const report = factory.createCallExpression(
        factory.createIdentifier(callingName),
        undefined,
        [factory.createNumericLiteral(line + 1)],
      );
      const args = [...call.arguments, factory.createSpreadElement(report)];
      return factory.updateCallExpression(call, call.expression, [], args);
    }

    function visit(node: ts.Node): ts.Node {
      const field = plainName(node);
      if (field) return factory.createStringLiteral(field);
      if (ts.isPropertyAccessExpression(node)) {
        const name = plainName(node.name);
        if (name) {
          const object = visit(node.expression) as ts.Expression;
          const key = factory.createStringLiteral(name);
          return factory.createElementAccessExpression(object, key);
        }
      }
      const visited = ts.visitEachChild(node, visit, context);
      return ts.isCallExpression(node) &&
        ts.isPropertyAccessExpression(node.expression)
        ? withLine(visited as ts.CallExpression, node.expression.name)
        : visited;
    }
    return visit(source) as ts.SourceFile;
  };

/** With its class in front, since a parent may have a #field of that name. */
function plainName(node: ts.Node): string | undefined {
  if (!ts.isPrivateIdentifier(node)) return;
  const declares = (member: ts.ClassElement): boolean =>
    ts.isPropertyDeclaration(member) && member.name.getText() === node.text;
  const owner = ts.findAncestor(
    node,
    (up): up is ts.ClassLikeDeclaration =>
      ts.isClassLike(up) && up.members.some(declares),
  );
  return owner && `${owner.name?.text ?? owner.pos}${node.text}`;
}
