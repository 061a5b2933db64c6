import { sameFiles } from '../checker/answerFiles';
import type { HandIn } from '../checker/handIn';
import type { Lab } from './Lab';
import type { Work } from './storage/format';

/** An exercise for which a hand-in has other text than the lab. */
export interface Offer {
  id: string;
  title: string;
  theirs: Work;
  /** The work that loading would replace, if there is any. */
  mine?: Work;
  /** False if that work is the newer: then only the student may choose. */
  isAdvised: boolean;
}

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

export function offersIn(handIn: HandIn, lab: Lab): Offer[] {
  const entries = Object.entries(handIn.exercises);
  entries.sort(([a], [b]) => a.localeCompare(b));
  return entries.flatMap(([id, { files, changedAt }]) => {
    const exercise = lab.course.exercises.find((each) => each.id === id);
    const theirs = { files: { ...exercise?.starter, ...files }, changedAt };
    const isBlank = exercise
      ? sameFiles(theirs.files, exercise.starter)
      : changedAt === 0;
    const isStarted = !exercise || lab.isStarted(exercise);
    const mine = isStarted ? lab.notebook.work.get(id) : undefined;
    if (isBlank || (mine && sameFiles(mine.files, theirs.files))) return [];
    const title = exercise
      ? `${exercise.number}. ${exercise.title}`
      : `${id} (not in this lab, but kept for your next hand-in)`;
    const isAdvised = !mine || mine.changedAt < changedAt;
    return [{ id, title, theirs, mine, isAdvised }];
  });
}

/** A name that every system allows, with the student's own letters in it. */
export function handInFileName(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...['hand-in', ...words].join('-')].slice(0, 60).join('');
  return `${stem}.zip`;
}
