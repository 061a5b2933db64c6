// Finds what a solution adds to its starter, or changes in it.
import ts from 'typescript';
import { extendsClause, hasModifier, nameOf } from '../compiler/declarations';
import { syntaxFingerprint, nodesIn } from '../compiler/syntax';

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
    add(`${nameOf(node)}.extends`, extendsClause(node));
    for (const member of node.members) {
      if (!ts.isSetAccessor(member))
        add(`${nameOf(node)}.${nameOf(member)}`, member);
    }
  }
  return found;
}

export function isHidden(node: ts.Node): boolean {
  const hiding = ts.ModifierFlags.NonPublicAccessibilityModifier;
  return hasModifier(node, hiding) || nameOf(node).startsWith('#');
}

/** The name for a check on each member that is added, changed or removed. */
export function changedMembers(
  starter: Map<string, ts.Node>,
  solution: Map<string, ts.Node>,
): Record<string, string> {
  const print = (node?: ts.Node): string | undefined =>
    node && syntaxFingerprint(node);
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
    nodesIn(node).some(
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
