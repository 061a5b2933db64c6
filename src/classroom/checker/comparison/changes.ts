// Finds what a solution adds to its starter, or changes in it.
import { diffLines } from 'diff';
import ts from 'typescript';
import { extendsClause, hasModifier, nameOf } from '../compiler/declarations';
import { syntaxFingerprint, nodesIn } from '../compiler/syntax';
import type { Files } from '../Course';
import { ownerOf } from './Recording';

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
    for (const member of node.members) add(memberName(node, member), member);
  }
  return found;
}

/** That of a setter ends in =. */
function memberName(owner: ts.Node, member: ts.Node): string {
  const end = ts.isSetAccessor(member) ? '=' : '';
  return `${nameOf(owner)}.${nameOf(member)}${end}`;
}

/** `above` are the nodes round some code, from the nearest out to the file. */
export function memberAround(above: ts.Node[]): string {
  const [, top, inner, innermost] = [...above].reverse();
  if (top && inner && ts.isClassDeclaration(top)) return memberName(top, inner);
  const declaration = top && ts.isVariableStatement(top) ? innermost : top;
  return declaration ? nameOf(declaration) : '';
}

/** Returns a test for whether the solution adds a line. Lines count from 1. */
export function addedLines(
  starter: Files,
  solution: Files,
): (place: { file: string; line: number }) => boolean {
  const byFile = new Map(
    Object.entries(solution).map(([file, text]) => [
      file,
      diffLines(starter[file] ?? '', text, { ignoreWhitespace: true }).flatMap(
        ({ added, removed, count }) =>
          removed ? [] : Array<boolean>(count).fill(added),
      ),
    ]),
  );
  return ({ file, line }) => !!byFile.get(file)?.[line - 1];
}

/** What a student is told, in the README and the starter. */
export interface Task {
  text: string;
  isNamed(word: string): boolean;
  /** Does it have this very text, between quotes or backticks? */
  quotes(text: string): boolean;
  /** The part that says what to do. */
  instructions: string;
}

export function taskOf(readme: string, starter: Files): Task {
  const code = Object.values(starter).join('\n');
  const all = `${readme}\n${code}`;
  const words = new Set(all.match(/[\p{L}\d_$]+/gu));
  const quoted = readme.replace(/\s+/g, ' ').replace(/["`‘’“”]/g, "'");
  return {
    text: all,
    isNamed: (word) => words.has(word),
    quotes: (text) => quoted.includes(`'${text}'`),
    instructions: [
      readme.split(/^#+ *(?:Your |The )?Task *$/im).at(-1),
      ...(code.match(/TODO.*/g) ?? []),
    ].join('\n'),
  };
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
        return [member, `the constructor of ${ownerOf(member)}`];
      }
      if (ts.isSetAccessor(node))
        return [member, `setting ${member.slice(0, -1)}`];
      const isCalled =
        ts.isFunctionLike(
          ts.isVariableDeclaration(node) ? node.initializer : node,
        ) && !ts.isAccessor(node);
      return [member, isCalled ? `${member}()` : member];
    }),
  );
}

/** The class, and all above it. */
export function ancestry(checker: ts.TypeChecker, type?: ts.Type): ts.Type[] {
  if (!type?.symbol) return [];
  const [parent] =
    checker.getDeclaredTypeOfSymbol(type.symbol).getBaseTypes() ?? [];
  return [type, ...ancestry(checker, parent)];
}
