import type { HandIn } from '../../course/handIn';
import type { Lab } from './Lab';

/**
 * Every exercise of this site, begun or not, and also any work that came
 * from a site with other exercises: a hand-in is the student's whole copy.
 */
export function allWork(lab: Lab): HandIn['exercises'] {
  const all = Object.fromEntries(lab.notebook.work);
  for (const exercise of lab.course.exercises) {
    const changedAt = all[exercise.id]?.changedAt ?? 0;
    all[exercise.id] = { files: lab.files(exercise), changedAt };
  }
  return all;
}
