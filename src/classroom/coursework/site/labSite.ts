import { withoutSolutions } from '../../checker/Course';
import type { Course, Files } from '../../checker/Course';
import { dataPart, partNames } from './parts';
import type { Test } from '../papers/Paper';
import { withoutSamples } from '../selection';

/** Where the kit keeps the parts of the site that are the same for all. */
export const labFolder = 'lab';

/** The one file of the site that holds exercises. */
export const courseScriptFile = 'course.js';

/** How that file begins, which also marks a folder or a page as a lab. */
export const courseScriptStart = `window.${partNames[courseScriptFile]} = `;

/** What a teacher puts into a lab beside its exercises. */
export interface LabChoices {
  solutions: boolean;
  hints: boolean;
  /** Makes the lab a test, which has papers instead of exercises. */
  test?: Test;
}

/** A lab's folder. `parts` are the files that are the same for every class. */
export async function labFiles(
  parts: Files,
  whole: Course,
  { solutions, hints, test }: LabChoices,
): Promise<Files> {
  const exercises = (test ? [] : whole.exercises).map((exercise) =>
    hints ? exercise : { ...exercise, hints: [] },
  );
  const course = { ...whole, exercises };
  const shipped = solutions ? course : withoutSolutions(course);
  return {
    [courseScriptFile]: await courseScript(shipped, {}, test),
    ...parts,
  };
}

/** `links` are addresses by their labels, for the page's header. */
export function courseScript(
  course: Course,
  links: Record<string, string> = {},
  test?: Test,
): Promise<string> {
  const content = { course: withoutSamples(course), links, test };
  return dataPart(courseScriptFile, content);
}
