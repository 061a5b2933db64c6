// Small questions about what a file declares.
import ts from 'typescript';

/** '' if it has no plain name. */
export function nameOf(node: ts.Node): string {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const { name } = node as ts.NamedDeclaration;
  return name && ts.isMemberName(name) ? name.text : '';
}

/** Has it any of these? */
export function hasModifier(node: ts.Node, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flags) !== 0;
}

export function isAbstract(node: ts.Node): boolean {
  return hasModifier(node, ts.ModifierFlags.Abstract);
}

export function extendsClause(
  node?: ts.ClassDeclaration,
): ts.HeritageClause | undefined {
  return node?.heritageClauses?.find(
    ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
  );
}

export function exportedSymbols(
  checker: ts.TypeChecker,
  source?: ts.SourceFile,
): ts.Symbol[] {
  const file = source && checker.getSymbolAtLocation(source);
  return file ? checker.getExportsOfModule(file) : [];
}

export function exportedNames(
  checker: ts.TypeChecker,
  source: ts.SourceFile,
): string[] {
  return exportedSymbols(checker, source).map(({ name }) => name);
}

/** Is it in a constructor, no later than its `super(...)`? There is no `this`. */
export function isBeforeSuper(node: ts.Node): boolean {
  const body = ts.findAncestor(node, ts.isConstructorDeclaration)?.body;
  return !!body?.statements.some(
    (each) => /^super\s*\(/.test(each.getText()) && node.end <= each.end,
  );
}
