// Finds Tetrimino's helpers, whatever the reader has named them.
import ts from 'typescript';
import { extendsClause, nameOf } from '../../../checker/compiler/declarations';
import { nodesIn } from '../../../checker/compiler/syntax';

export interface PieceHelper {
  method: ts.ClassElement;
  /** A subclass calls it. */
  isForSubclasses: boolean;
}

/** These stay helpers even if the page calls one, which is step 12's mistake. */
const tutorialNames = /^(moveTo(Left|Right)|moveDown|\w+IfClear)$/;

/**
 * A helper moves the squares, and only pieces call it. A method that the
 * page or the game calls, such as a reader's own `drop`, is public on purpose.
 */
export function helpersOf(
  parent: ts.ClassDeclaration,
  allNodes: ts.Node[],
): PieceHelper[] {
  const uses = allNodes.filter(ts.isPropertyAccessExpression);
  return methodsThatMove(parent).flatMap((method) => {
    const name = nameOf(method);
    if (name === 'fall' || name.startsWith('checkAnd')) return [];
    const ownUses = uses.filter((use) => use.name.text === name);
    const familyUses = ownUses.filter(isInPiece).filter(isOnThis);
    const isHelper =
      tutorialNames.test(name) ||
      (familyUses.length > 0 && ownUses.every(isInPiece));
    const isForSubclasses = familyUses.some(
      (use) => ts.findAncestor(use, ts.isClassLike) !== parent,
    );
    return isHelper ? [{ method, isForSubclasses }] : [];
  });
}

/** A method, or the arrow function that a field holds. */
export function functionOf(
  member: ts.ClassElement,
): ts.MethodDeclaration | ts.ArrowFunction | undefined {
  if (ts.isMethodDeclaration(member)) return member;
  const value = ts.isPropertyDeclaration(member) && member.initializer;
  return value && ts.isArrowFunction(value) ? value : undefined;
}

/** In Tetrimino, or in some subclass. */
function isInPiece(node: ts.Node): boolean {
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  if (!owner) return false;
  return nameOf(owner) === 'Tetrimino' || extendsClause(owner) !== undefined;
}

function isOnThis(use: ts.PropertyAccessExpression): boolean {
  return ['this', 'super'].includes(use.expression.getText());
}

/** Those that call a square's moveBy, and those that call one of those. */
function methodsThatMove(parent: ts.ClassDeclaration): ts.ClassElement[] {
  const methods = parent.members.filter(functionOf);
  const moving = new Set(['moveBy']);
  for (const name of moving) {
    const isUse = (node: ts.Node): boolean =>
      ts.isPropertyAccessExpression(node) && node.name.text === name;
    for (const method of methods) {
      if (nodesIn(method).some(isUse)) moving.add(nameOf(method));
    }
  }
  return methods.filter((method) => moving.has(nameOf(method)));
}
