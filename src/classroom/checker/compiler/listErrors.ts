// Python's `'a' in list` compiles, but is false whatever the list holds. As an
// error, it gets a fix, and the rest of the answer gets its marks.
import ts from 'typescript';
import { nodesIn } from './syntax';

export const inListWords =
  'in looks among the positions of a list. For its values, write list.includes(value).';

export function isList(node: ts.Node, checker: ts.TypeChecker): boolean {
  const type = checker.getTypeAtLocation(node);
  return checker.isArrayType(type) || checker.isTupleType(type);
}

export function isInList(
  node: ts.Node,
  checker: ts.TypeChecker,
): node is ts.BinaryExpression {
  return (
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.InKeyword &&
    isList(node.right, checker)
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
    .map((node) => ownError(node, file, inListWords));
}

/** An error by a rule of the checker's, and not of TypeScript's. */
export function ownError(
  node: ts.Node,
  file: ts.SourceFile,
  messageText: string,
): ts.Diagnostic {
  const [start, length] = [node.getStart(file), node.getWidth(file)];
  const category = ts.DiagnosticCategory.Error;
  return { file, start, length, code: 0, category, messageText };
}
