// Tells an author what comparing behaviour with their solution cannot judge.
import ts from 'typescript';
import { workOf } from '../compiler/Compiler';
import { isAbstract, nameOf } from '../compiler/declarations';
import { declarationsIn, isHidden } from './changes';
import type { Plan } from './Plan';
import type { Recording } from './Recording';

export function unjudgedIn(
  program: ts.Program,
  starter: ts.SourceFile[],
  plan: Plan,
  recording: Recording,
  readme: string,
): string[] {
  const before = declarationsIn(starter);
  const after = declarationsIn([...workOf(program).values()]);
  const given = readme + starter.map(({ text }) => text).join();
  const flagsOf = (node?: ts.Node): number =>
    node ? ts.getCombinedModifierFlags(node as ts.Declaration) : 0;
  const { Abstract, Readonly, NonPublicAccessibilityModifier } =
    ts.ModifierFlags;

  return Object.entries(plan.changed).flatMap(([member, name]) => {
    const [old, node] = [before.get(member), after.get(member)];
    if (!node || member.endsWith('.extends')) return [];
    const notes: string[] = [];
    const words = old
      ? Abstract | Readonly | NonPublicAccessibilityModifier
      : Abstract;
    const added = node
      .getText()
      .split('\n')
      .filter((line) => !starter.some(({ text }) => text.includes(line.trim())))
      .join();
    if ((flagsOf(old) ^ flagsOf(node)) & words) {
      notes.push(
        `Whether ${name} is private, protected, readonly or abstract cannot be seen by running it.`,
      );
    }
    if (added.includes('console.')) {
      notes.push(
        `What ${name} prints is not compared. Let it return the text.`,
      );
    }
    if (added.includes('Math.random')) {
      notes.push(
        `${name} uses Math.random, so a right answer that rolls in another way would fail.`,
      );
    }
    const isPublic = member.includes('.')
      ? !isHidden(node)
      : member in plan.subjects;
    const isTried = Object.hasOwn(recording.members, member);
    if (!isTried && isPublic && !isAbstract(node)) {
      notes.push(
        `${name} has no check. Only exported functions, and objects of exported classes, are tried, ` +
          'with numbers, text, booleans, boards, painters, pieces, objects and lists of these.',
      );
    }
    const word = nameOf(node);
    const isInherited = flagsOf(node) & ts.ModifierFlags.Override;
    if (
      isTried &&
      !old &&
      !isInherited &&
      word !== 'constructor' &&
      !given.includes(word)
    ) {
      notes.push(
        `An answer must have ${name}, but neither the task nor the starter names it. Name it, or make it private.`,
      );
    }
    return notes;
  });
}
