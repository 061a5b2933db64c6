import ts from 'typescript';
import type {
  ClassInfo,
  ClassLink,
  ClassModel,
} from '../../../diagram/ClassModel';
import { libraryEntry, workFolder, studentFilesOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { isAbstract } from '../compiler/declarations';
import type { Files } from '../Course';
import { fieldsOf, membersOf } from './members';
import type { ClassNode } from './members';

/**
 * Every class and interface in the files, and those of the library that they
 * extend or hold. Code that does not compile gives as much as can be read.
 */
export function readClasses(compiler: Compiler, files: Files): ClassModel {
  const roots = Object.keys(files).filter((path) => path.endsWith('.ts'));
  const program = compiler.open(files, roots);
  const checker = program.getTypeChecker();
  // In the files' order, so that a narrow window shows the main file's classes.
  const nodes = [...studentFilesOf(program)]
    .sort(([a], [b]) => roots.indexOf(a) - roots.indexOf(b))
    .flatMap(([, source]) => classNodesIn(source));
  const links: ClassLink[] = [];

  // The list grows as parents and held classes are met.
  for (const [from, node] of nodes.entries()) {
    const related = [
      ...parentsOf(checker, node),
      ...(isOwn(node) ? heldBy(checker, node) : []),
    ];
    for (const { kind, target } of related) {
      if (!nodes.includes(target)) nodes.push(target);
      const to = nodes.indexOf(target);
      const isKnown = links.some(
        (link) => link.from === from && link.kind === kind && link.to === to,
      );
      if (!isKnown) links.push({ from, kind, to });
    }
  }
  return { classes: nodes.map((node) => infoOf(checker, node)), links };
}

interface Related {
  kind: ClassLink['kind'];
  target: ClassNode;
}

function isClassNode(node: ts.Node): node is ClassNode {
  return ts.isClassLike(node) || ts.isInterfaceDeclaration(node);
}

function classNodesIn(parent: ts.Node): ClassNode[] {
  const found = isClassNode(parent) ? [parent] : [];
  parent.forEachChild((child) => void found.push(...classNodesIn(child)));
  return found;
}

function isOwn(node: ts.Node): boolean {
  return node.getSourceFile().fileName.startsWith(workFolder);
}

function nodeOf(type: ts.Type): ClassNode | undefined {
  return type.getSymbol()?.declarations?.find(isClassNode);
}

function parentsOf(checker: ts.TypeChecker, node: ClassNode): Related[] {
  return (node.heritageClauses ?? []).flatMap(({ token, types }) => {
    const isExtends = token === ts.SyntaxKind.ExtendsKeyword;
    return types.flatMap((written): Related[] => {
      const type = checker.getTypeAtLocation(written);
      // A mixin's result is several classes at once.
      const parts = type.isIntersection() ? type.types : [type];
      return parts
        .flatMap((part) => nodeOf(part) ?? [])
        .filter((target) => target !== node)
        .map((target) => ({
          kind: isExtends ? 'extends' : 'implements',
          target,
        }));
    });
  });
}

function heldBy(checker: ts.TypeChecker, node: ClassNode): Related[] {
  const seen = new Set<ts.Type>();
  function within(type: ts.Type, kind: Related['kind']): Related[] {
    if (type.isUnion()) return type.types.flatMap((part) => within(part, kind));
    // A field that holds a class holds none of its objects.
    if (type.getConstructSignatures().length > 0) return [];
    if (!(type.flags & ts.TypeFlags.Object)) return [];
    const target = nodeOf(type);
    const isLibrary = target?.getSourceFile().fileName === libraryEntry;
    if (target && (isOwn(target) || isLibrary)) return [{ kind, target }];
    // An array, a Map or a Record, which may be made of itself.
    if (seen.has(type)) return [];
    seen.add(type);
    const items = [
      ...(isReference(type) ? checker.getTypeArguments(type) : []),
      ...(type.aliasTypeArguments ?? []),
      ...checker.getIndexInfosOfType(type).map((info) => info.type),
    ];
    return items.flatMap((item) => within(item, 'holds many'));
  }
  return fieldsOf(node).flatMap((field) =>
    within(checker.getTypeAtLocation(field), 'holds'),
  );
}

function infoOf(checker: ts.TypeChecker, node: ClassNode): ClassInfo {
  const name = ts.getNameOfDeclaration(node)?.getText() ?? '(unnamed class)';
  const classKind = isAbstract(node) ? 'abstract class' : 'class';
  const kind = ts.isInterfaceDeclaration(node) ? 'interface' : classKind;
  if (!isOwn(node)) return { name, kind, members: [] };
  const source = node.getSourceFile();
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  const file = source.fileName.slice(workFolder.length);
  const place = { file, line: line + 1 };
  return { name, kind, members: membersOf(checker, node), place };
}

function isReference(type: ts.Type): type is ts.TypeReference {
  return ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference) !== 0;
}
