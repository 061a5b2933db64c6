// Tells an author what comparing behaviour with their solution cannot judge.
import ts from 'typescript';
import { hasModifier, isAbstract, nameOf } from '../compiler/declarations';
import type { Answers } from '../Course';
import { declarationsIn, isHidden } from './changes';
import type { Task } from './changes';
import { endless, rangesIn } from './ranges';
import type { Plan } from './Plan';
import type { Exploration } from './recordingOf';

const { Export, Override } = ts.ModifierFlags;

export function unjudgedIn(
  solution: ts.SourceFile[],
  plan: Plan,
  { recording, accidents }: Exploration,
  { isNamed, text }: Task,
): Pick<Answers, 'unjudged' | 'unchecked'> {
  const declared = declarationsIn(solution);
  const unjudged: string[] = [];
  const unchecked: string[] = [];
  for (const [member, name] of Object.entries(plan.changed)) {
    const node = declared.get(member);
    if (!node || member.endsWith('.extends') || isAbstract(node)) continue;
    const code = node.getText();
    if (/console\.(?!assert)/.test(code)) {
      unjudged.push(
        `What ${name} prints is not compared. Let it return the text.`,
      );
    }
    if (code.includes('Math.random')) {
      unchecked.push(
        `${name} uses Math.random, so no answer can be compared with it. ` +
          'Let it take the number as a parameter.',
      );
      continue;
    }
    const [owner, inside] = member.split('.');
    const isPublic = inside ? !isHidden(node) : hasModifier(node, Export);
    if (!isPublic) continue;
    const unnamed = [owner, nameOf(node)].find(
      (word) => word !== 'constructor' && word !== 'toString' && !isNamed(word),
    );
    const isHelper = unnamed && !hasModifier(node, Override);
    const isTried = Object.hasOwn(recording.members, member);
    if (isHelper && (!isTried || ts.isMethodDeclaration(node))) {
      unjudged.push(
        `Neither the task nor the starter names ${unnamed}, so an answer need not have ${name}.`,
      );
    } else if (isTried) {
      continue;
    } else if (!Object.hasOwn(plan.files, owner)) {
      unjudged.push(
        `${name} is not tried by itself, because ${owner} is not exported.`,
      );
    } else if (accidents[member]) {
      unjudged.push(`${name} has no check, because ${accidents[member]}.`);
    } else if (ts.isFunctionLike(node) && !ts.isConstructorDeclaration(node)) {
      unjudged.push(`${name} has no check. Call it in examples.ts.`);
    }
  }
  for (const [name, { limits }] of rangesIn(text, solution)) {
    if (limits[1] === endless) continue;
    unjudged.push(
      `By the task, ${name} is never above ${limits[1]}, so no higher number is tried.`,
    );
  }
  return { unjudged, unchecked };
}
