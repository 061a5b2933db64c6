// What cannot be seen by running code: what its classes extend, implement,
// hold and hide. No fact has the name of anything private in it.
import ts from 'typescript';
import { studentFilesOf } from '../compiler/Compiler';
import { hasModifier, isAbstract, nameOf } from '../compiler/declarations';
import { nodesIn } from '../compiler/syntax';
import { ancestry, isHidden } from './changes';
import type { Task } from './changes';
import type { Fact, StructureRule } from './Recording';

export function structureOf(program: ts.Program): Fact[] {
  const checker = program.getTypeChecker();
  return [...studentFilesOf(program).values()]
    .flatMap(({ statements }) => [...statements])
    .filter(
      (node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node),
    )
    .flatMap((node) =>
      Object.entries(factsOf(checker, node)).flatMap(([kind, names]) =>
        names.map((name) => ({ kind, owner: nameOf(node), name }) as Fact),
      ),
    );
}

/** The nearest parent comes first. */
function factsOf(
  checker: ts.TypeChecker,
  node: ts.ClassDeclaration | ts.InterfaceDeclaration,
): Partial<Record<Fact['kind'], string[]>> {
  const type = checker.getTypeAtLocation(node);
  const line = ancestry(checker, type).map(({ symbol }) => symbol);
  const parents = line.slice(1).map(({ name }) => name);
  const properties = type.getProperties();
  const namesOf = (test: (node: ts.Node) => boolean): string[] =>
    properties
      .filter(({ declarations }) => declarations?.some(test))
      .map(({ name }) => name);
  if (!ts.isClassDeclaration(node))
    return { extends: parents, requires: namesOf(() => true) };

  const interfaces = line
    .flatMap(({ declarations = [] }) =>
      declarations.filter(ts.isClassDeclaration),
    )
    .flatMap(({ heritageClauses = [] }) => [...heritageClauses])
    .filter(({ token }) => token === ts.SyntaxKind.ImplementsKeyword)
    .flatMap(({ types }) =>
      types.flatMap((each) =>
        ancestry(checker, checker.getTypeAtLocation(each)),
      ),
    );
  const held = properties
    .filter(({ flags }) => flags & ts.SymbolFlags.Property)
    .flatMap((property) =>
      typeNamesIn(checker, checker.getTypeOfSymbol(property)),
    );
  const callsSuper = nodesIn(node).some(
    (each) =>
      ts.isPropertyAccessExpression(each) &&
      each.expression.kind === ts.SyntaxKind.SuperKeyword,
  );
  return {
    extends: parents,
    implements: interfaces.map(({ symbol }) => symbol.name),
    holds: held,
    abstract: isAbstract(node) ? [''] : [],
    callsSuper: callsSuper ? [''] : [],
    requires: namesOf((each) => each.parent === node && isAbstract(each)),
    declares: namesOf(
      (each) =>
        each.parent === node && ts.isMethodDeclaration(each) && !!each.body,
    ),
    shows: namesOf((each) => !isHidden(each)),
    allowsWriting: namesOf((each) => !isHidden(each) && isWritable(each)),
  };
}

function isWritable(node: ts.Node): boolean {
  const isField = ts.isPropertyDeclaration(node) || ts.isParameter(node);
  return (
    ts.isSetAccessor(node) ||
    (isField && !hasModifier(node, ts.ModifierFlags.Readonly))
  );
}

/** Its own name and its parents', or those of what it is a collection of. */
function typeNamesIn(
  checker: ts.TypeChecker,
  type: ts.Type,
  depth = 0,
): string[] {
  const isGeneric =
    (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
  const parts = type.isUnion()
    ? type.types
    : isGeneric
      ? checker.getTypeArguments(type as ts.TypeReference)
      : [];
  return [
    ...ancestry(checker, type).map(({ symbol }) => symbol.name),
    ...(depth < 2
      ? parts.flatMap((part) => typeNamesIn(checker, part, depth + 1))
      : []),
  ];
}

/** What the solution changes in the starter's structure, and the task asks for. */
export function structureRules(
  before: Fact[],
  after: Fact[],
  task: Task,
): StructureRule[] {
  const { isNamed, instructions } = task;
  const has = (
    facts: Fact[],
    kind: Fact['kind'],
    owner: string,
    name: string,
  ): boolean =>
    facts.some(
      (each) =>
        each.kind === kind && each.owner === owner && each.name === name,
    );
  const parentIn = (facts: Fact[], owner: string): string | undefined =>
    facts.find((each) => each.kind === 'extends' && each.owner === owner)?.name;
  const isIn = (facts: Fact[], owner: string): boolean =>
    facts.some((each) => each.owner === owner);
  const onlyIn = (these: Fact[], those: Fact[]): Fact[] =>
    these.filter(
      ({ kind, owner, name }, index) =>
        !has(those, kind, owner, name) &&
        !has(these.slice(0, index), kind, owner, name),
    );

  const isAskedFor = ({ kind, owner, name }: Fact): boolean => {
    if (!isNamed(owner) || (name && !isNamed(name))) return false;
    const parent = parentIn(after, owner) ?? '';
    switch (kind) {
      case 'extends':
        return name === parent;
      case 'implements':
        return (
          !has(after, kind, parent, name) &&
          /implement|interface/i.test(instructions)
        );
      case 'holds':
        return isIn(before, owner) && name !== 'Array';
      case 'abstract':
      case 'requires':
        return /abstract|interface/i.test(instructions);
      case 'callsSuper':
        return /`super\b/.test(instructions);
      default:
        return false;
    }
  };
  const isToGo = ({ kind, owner, name }: Fact): boolean => {
    if (!isIn(after, owner)) return false;
    const parent = parentIn(after, owner) ?? '';
    const keepsParent =
      has(after, 'extends', owner, parentIn(before, owner) ?? '') ||
      !parentIn(before, owner);
    switch (kind) {
      case 'extends':
        return name === parentIn(before, owner);
      case 'shows':
        return (
          keepsParent &&
          !has(before, kind, parent, name) &&
          /private|protected|hid/i.test(instructions)
        );
      case 'allowsWriting':
        return (
          has(after, 'shows', owner, name) && !has(before, kind, parent, name)
        );
      case 'declares':
        return (
          has(after, kind, parent, name) && !has(before, kind, parent, name)
        );
      default:
        return false;
    }
  };
  return [
    ...onlyIn(after, before)
      .filter(isAskedFor)
      .map((fact) => ({ ...fact, isWanted: true })),
    ...onlyIn(before, after)
      .filter(isToGo)
      .map((fact) => ({ ...fact, isWanted: false })),
  ];
}
