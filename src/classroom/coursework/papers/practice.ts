// Practice without end. An id such as 90-practice-fault-1-4711 says all that
// it takes to make the exercise again: its family, version and seed.
import type { Exercise } from '../../checker/Course';
import type { Preparer } from '../authoring/readExercise';
import type { Family } from './Draft';
import { exerciseOf, generators } from './exercises';
import { newestVersion } from './Paper';

const practiceId =
  /^90-practice-(predict|finish|fault|supplier)-(\d+)-(\d{1,9})$/;

/** What each family is like. `predict` and `fault` use super, from exercise 8. */
const likeThese: Record<Family, number[]> = {
  supplier: [1, 2, 4, 7],
  predict: [10, 11, 12],
  finish: [3, 5, 6, 16],
  fault: [8, 9, 13, 14, 15],
};

/** There is none unless this is the id of a practice that can be made. */
export function practiceFamily(id: string): string | undefined {
  const [, family, version] = practiceId.exec(id) ?? [];
  return Number(version) in generators ? family : undefined;
}

/** The id of another like it. Design exercises and teachers' own have none. */
export function anotherLike(
  { id, label }: Exercise,
  seed: number,
): string | undefined {
  const family =
    practiceFamily(id) ??
    Object.entries(likeThese).find(([, all]) =>
      all.includes(Number(label)),
    )?.[0];
  return family && `90-practice-${family}-${newestVersion}-${seed}`;
}

export async function practiceOf(
  id: string,
  checker: Preparer,
): Promise<Exercise> {
  const [, family, version, seed] = practiceId.exec(id) ?? [];
  const draft = generators[Number(version)].draft(family as Family, seed);
  return { ...(await exerciseOf(id, draft, checker)), points: 0 };
}
