import { withoutSolutions } from '../../checker/Course';
import type { Course, Files } from '../../checker/Course';
import { partScript } from './oneFile';
import type { Test } from '../papers/Paper';
import { withoutSamples } from '../selection';

/** Where the kit keeps the parts of the site that are the same for all. */
export const labFolder = 'lab';

/** The one file of the site that holds exercises. */
export const courseScriptFile = 'course.js';

/** How that file begins, which also marks a folder or a page as a lab. */
export const courseScriptStart = 'window.fallingClassesLab = ';

/** What a teacher puts into a lab beside its exercises. */
export interface LabChoices {
  solutions: boolean;
  hints: boolean;
  /** Makes the lab a test, which has papers instead of exercises. */
  test?: Test;
}

/** A lab's folder. `parts` are the files that are the same for every class. */
export function labFiles(
  parts: Files,
  whole: Course,
  { solutions, hints, test }: LabChoices,
): Files {
  const exercises = (test ? [] : whole.exercises).map((exercise) =>
    hints ? exercise : { ...exercise, hints: [] },
  );
  const course = { ...whole, exercises };
  const shipped = solutions ? course : withoutSolutions(course);
  return { [courseScriptFile]: courseScript(shipped, {}, test), ...parts };
}

/** `links` are addresses by their labels, for the page's header. */
export function courseScript(
  course: Course,
  links: Record<string, string> = {},
  test?: Test,
): string {
  const content = { course: withoutSamples(course), links, test };
  return partScript('fallingClassesLab', content);
}
