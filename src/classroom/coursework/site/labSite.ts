import { withoutSolutions } from '../../checker/Course';
import type { Course, Files } from '../../checker/Course';
import { dataPart, partNames } from './parts';
import type { Assignment } from '../Assignment';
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
  /** A test has papers instead of exercises. The whole course has none. */
  assignment?: Assignment;
}

/** What a lab's course.js holds. */
export interface LabContent {
  course: Course;
  /** Addresses by their labels, for the page's header. */
  links: Record<string, string>;
  assignment?: Assignment;
}

/** A lab's folder. `parts` are the files that are the same for every class. */
export async function labFiles(
  parts: Files,
  whole: Course,
  { solutions, hints, assignment }: LabChoices,
): Promise<Files> {
  const isTest = assignment?.kind === 'test';
  const exercises = (isTest ? [] : whole.exercises).map((exercise) =>
    hints ? exercise : { ...exercise, hints: [] },
  );
  const course = { ...whole, exercises };
  const shipped = solutions ? course : withoutSolutions(course);
  return {
    [courseScriptFile]: await courseScript(shipped, {}, assignment),
    ...parts,
  };
}

export function courseScript(
  course: Course,
  links: Record<string, string> = {},
  assignment?: Assignment,
): Promise<string> {
  const content: LabContent = {
    course: withoutSamples(course),
    links,
    assignment,
  };
  return dataPart(courseScriptFile, content);
}
