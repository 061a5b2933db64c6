// The goals about how classes are declared, which running cannot show.
import ts from 'typescript';
import {
  hasModifier,
  isAbstract,
  nameOf,
} from '../../../checker/compiler/declarations';
import type { GoalFailure } from '../../StepVerdict';
import { functionOf, helpersOf } from './helpers';
import { failureAt } from './ProjectSource';
import type { ProjectSource, SourceChecks } from './ProjectSource';

const { Override, Private, Protected } = ts.ModifierFlags;
const firstPieces = ['I', 'O'];
const shared = ['canFall', 'fall', 'freeze', 'draw'];
const promised = [
  'checkAndMoveToLeft',
  'checkAndMoveToRight',
  'checkAndMoveDown',
  'checkAndRotate',
];

type ParentCheck = (
  parent: ts.ClassDeclaration,
  source: ProjectSource,
) => GoalFailure | undefined;

export const classChecks: SourceChecks = {
  'painter-interface'({ nodes }) {
    const painter = nodes
      .filter(ts.isInterfaceDeclaration)
      .find((node) => nameOf(node) === 'Painter');
    if (!painter) return { message: 'There is no interface Painter yet.' };
    if (painter.members.some((member) => nameOf(member) === 'paint')) return;
    return failureAt(painter, 'Painter has no method paint.');
  },

  'canvas-painter'(source) {
    const node = source.classNamed('CanvasPainter');
    if (!node) return noClass('CanvasPainter');
    const named = node.heritageClauses?.flatMap(({ types }) => [...types]);
    if (named?.some((type) => type.getText() === 'Painter')) return;
    return failureAt(node, 'CanvasPainter does not say "implements Painter".');
  },

  'parent-has-shared': ofTetrimino((parent) => {
    const lacked = shared.find((name) => !memberIn(parent, name));
    if (lacked) return failureAt(parent, `Tetrimino has no ${lacked} yet.`);
  }),

  'no-copies': ofTetrimino((parent, source) => {
    for (const name of firstPieces) {
      const copy = source.classNamed(name)?.members.find((member) => {
        const own = nameOf(member);
        const original = memberIn(parent, own);
        if (!original || isAbstract(original)) return false;
        return !promised.includes(own) && isCopy(member, original);
      });
      if (copy) return failureAt(copy, `${name} has its own ${nameOf(copy)}.`);
    }
  }),

  'helpers-protected': ofTetrimino((parent, source) => {
    const wrong = helpersOf(parent, source.nodes).find(
      ({ method, isForSubclasses }) =>
        isForSubclasses && !hasModifier(method, Protected),
    );
    if (!wrong) return;
    const { method } = wrong;
    const is = hasModifier(method, Private) ? 'private' : 'public';
    return failureAt(method, `${nameOf(method)} is ${is}.`);
  }),

  'helpers-hidden': ofTetrimino((parent, source) => {
    const wrong = helpersOf(parent, source.nodes).find(
      ({ method, isForSubclasses }) =>
        !isForSubclasses &&
        !hasModifier(method, Protected | Private) &&
        !nameOf(method).startsWith('#'),
    );
    return (
      wrong && failureAt(wrong.method, `${nameOf(wrong.method)} is public.`)
    );
  }),

  'any-piece-type': ofTetrimino((_, { nodes }) => {
    const union = nodes.filter(ts.isUnionTypeNode).find(({ types }) => {
      const names = types.map((type) => type.getText());
      return firstPieces.every((name) => names.includes(name));
    });
    if (union) return failureAt(union, `This type is ${union.getText()}.`);
    const isUsed = nodes
      .filter(ts.isTypeReferenceNode)
      .some((type) => type.getText() === 'Tetrimino');
    if (!isUsed) return { message: 'Nothing has the type Tetrimino yet.' };
  }),

  'abstract-class': ofTetrimino((parent) => {
    if (isAbstract(parent)) return;
    return failureAt(parent, 'Tetrimino is not marked abstract.');
  }),

  'abstract-methods': ofTetrimino((parent) => {
    for (const name of promised) {
      const member = memberIn(parent, name);
      if (member && isAbstract(member)) continue;
      const message = `Tetrimino has no abstract method ${name}.`;
      return failureAt(member ?? parent, message);
    }
  }),

  'says-override': (source) =>
    firstFaultyMethod(source, promised, 'does not say override', (method) =>
      hasModifier(method, Override),
    ),

  'game-passes-turn': (source) =>
    firstFaultyMethod(
      source,
      ['checkAndRotate'],
      'has no parameter for the turn',
      (method) => functionOf(method)?.parameters.length !== 0,
    ),
};

function ofTetrimino(check: ParentCheck): SourceChecks[string] {
  return (source) => {
    const parent = source.classNamed('Tetrimino');
    return parent ? check(parent, source) : noClass('Tetrimino');
  };
}

/** Looks at these methods of I and of O. */
function firstFaultyMethod(
  source: ProjectSource,
  names: string[],
  fault: string,
  isRight: (method: ts.ClassElement) => boolean,
): GoalFailure | undefined {
  for (const className of firstPieces) {
    const piece = source.classNamed(className);
    if (!piece) return noClass(className);
    for (const name of names) {
      const method = source.memberOf(className, name);
      if (!method || isAbstract(method)) {
        return failureAt(piece, `${className} has no ${name}.`);
      }
      if (isRight(method)) continue;
      return failureAt(method, `${className}'s ${name} ${fault}.`);
    }
  }
}

function noClass(name: string): GoalFailure {
  return { message: `There is no class ${name} yet.` };
}

function memberIn(
  { members }: ts.ClassDeclaration,
  name: string,
): ts.ClassElement | undefined {
  return members.find((member) => name !== '' && nameOf(member) === name);
}

/** An override that does something else is the reader's own idea. */
function isCopy(member: ts.ClassElement, original: ts.ClassElement): boolean {
  if (ts.isConstructorDeclaration(member)) return false;
  if (!hasModifier(member, Override)) return true;
  const [yours, inherited] = [member, original].map((node) =>
    functionOf(node)?.body?.getText().replace(/\s/g, ''),
  );
  return yours === inherited;
}
