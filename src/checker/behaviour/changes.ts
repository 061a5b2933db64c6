// Finds what a solution adds to its starter, or changes in it.
import ts from 'typescript';
import { fingerprint } from '../compiler/syntax';

/** By names such as `Kite.fall`, `Kite.constructor`, `Kite.extends`, `land`. */
export function declarationsIn(sources: ts.SourceFile[]): Map<string, ts.Node> {
  const found = new Map<string, ts.Node>();
  const add = (name: string, node?: ts.Node): unknown =>
    node && found.set(name, node);
  for (const node of sources.flatMap(({ statements }) => [...statements])) {
    if (ts.isFunctionDeclaration(node)) add(nameOf(node), node);
    if (ts.isVariableStatement(node)) {
      node.declarationList.declarations.forEach((each) =>
        add(nameOf(each), each),
      );
    }
    if (!ts.isClassDeclaration(node)) continue;
    const parent = node.heritageClauses?.find(
      ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
    );
    add(`${nameOf(node)}.extends`, parent);
    for (const member of node.members) {
      if (!ts.isSetAccessor(member))
        add(`${nameOf(node)}.${nameOf(member)}`, member);
    }
  }
  return found;
}

export function nameOf(node: ts.Node): string {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const { name } = node as ts.NamedDeclaration;
  return name && ts.isMemberName(name) ? name.text : '';
}

export function isHidden(node: ts.Node): boolean {
  const flags = ts.getCombinedModifierFlags(node as ts.Declaration);
  const hiding = ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !!(flags & hiding) || nameOf(node).startsWith('#');
}

export function someNode(
  node: ts.Node,
  test: (node: ts.Node) => unknown,
): boolean {
  return (
    !!test(node) || !!ts.forEachChild(node, (child) => someNode(child, test))
  );
}

/** The name for a check on each member that is added, changed or removed. */
export function changedMembers(
  starter: Map<string, ts.Node>,
  solution: Map<string, ts.Node>,
): Record<string, string> {
  const print = (node?: ts.Node): string | undefined =>
    node && fingerprint(node as ts.SourceFile);
  const all = [...new Map([...starter, ...solution])];
  const differs = ([member]: [string, ts.Node]): boolean =>
    print(starter.get(member)) !== print(solution.get(member));

  // What cannot be seen from outside shows in the members that use it.
  const unseen = all
    .filter(differs)
    .filter(
      ([member, node]) =>
        !member.includes('.') ||
        (ts.isPropertyDeclaration(node) && isHidden(node)),
    )
    .map(([, node]) => nameOf(node));
  const usesUnseen = (node: ts.Node): boolean =>
    someNode(
      node,
      (each) => ts.isMemberName(each) && unseen.includes(each.text),
    );

  const changed = all.filter((each) => differs(each) || usesUnseen(each[1]));
  return Object.fromEntries(
    changed.map(([member, node]) => {
      if (ts.isConstructorDeclaration(node)) {
        return [member, `the constructor of ${member.split('.')[0]}`];
      }
      const isCalled =
        ts.isFunctionLike(
          ts.isVariableDeclaration(node) ? node.initializer : node,
        ) && !ts.isAccessor(node);
      return [member, isCalled ? `${member}()` : member];
    }),
  );
}
