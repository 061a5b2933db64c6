// Python's `'a' in list` compiles, but is false whatever the list holds. As an
// error, it gets a fix, and the rest of the answer gets its marks.
import ts from 'typescript';
import { nodesIn } from './syntax';

export function isInList(
  node: ts.Node,
  checker: ts.TypeChecker,
): node is ts.BinaryExpression {
  const isList = (type: ts.Type): boolean =>
    checker.isArrayType(type) || checker.isTupleType(type);
  return (
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.InKeyword &&
    isList(checker.getTypeAtLocation(node.right))
  );
}

export function listErrors(
  program: ts.Program,
  file: ts.SourceFile,
): ts.Diagnostic[] {
  const checker = program.getTypeChecker();
  const isText = (node: ts.Node): boolean =>
    checker.isTypeAssignableTo(
      checker.getTypeAtLocation(node),
      checker.getStringType(),
    );
  return nodesIn(file)
    .filter((node) => isInList(node, checker) && isText(node.left))
    .map((node) => ({
      file,
      start: node.getStart(file),
      length: node.getWidth(file),
      code: 0,
      category: ts.DiagnosticCategory.Error,
      messageText:
        'in looks among the positions of a list. For its values, write list.includes(value).',
    }));
}
