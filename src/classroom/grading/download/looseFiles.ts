// A student may upload Slash.ts by itself, instead of a hand-in.
import type { Exercise, Files } from '../../checker/Course';
import type { Path } from './Entry';
import { exercisesAt } from './FoundFile';
import { senderOf } from './platformNames';

/** What Canvas and browsers add to a name that they have seen before. */
const repeat = /(-\d+|-[\da-f-]{36}| ?\(\d+\))+(?=\.ts$)/i;

/** The starters' files that have this file's name. */
export function namesakesOf(
  path: Path,
  exercises: Exercise[],
): { id: string; file: string; starter: string }[] {
  // The game and the tutorial's project have an S.ts and a Z.ts of their own.
  if (path.includes('src') || exercisesAt(path) >= 0) return [];
  const stored = path.at(-1) ?? '';
  const name = (senderOf(stored)?.fileName ?? stored).replace(repeat, '');
  // One file of a project, laid over the starter, would be nobody's project.
  const fixed = exercises.filter(({ isProject }) => !isProject);
  return fixed.flatMap(({ id, starter }) =>
    Object.keys(starter)
      .filter((file) => file.toLowerCase() === name.toLowerCase())
      .map((file) => ({ id, file, starter: starter[file] })),
  );
}

/** The text as an answer, if just one of them declares what it declares. */
export function looseAnswer(
  text: string,
  namesakes: ReturnType<typeof namesakesOf>,
): Record<string, Files> | undefined {
  const declared = (code: string): string[] =>
    code.match(/\b(class|export function) \w+(?= *[{(<]| extends)/g) ?? [];
  const [only, another] = namesakes.filter(({ starter }) =>
    declared(starter).some((name) => declared(text).includes(name)),
  );
  if (only && !another) return { [only.id]: { [only.file]: text } };
}
