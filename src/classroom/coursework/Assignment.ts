// What a teacher set. It travels in the page or workspace, and in each hand-in.
import * as v from 'valibot';
import type { Exercise } from '../checker/Course';
import { inCourseOrder, isExerciseId } from './exerciseId';
import { fingerprint } from './fingerprint';
import { InputError } from './InputError';
import { nameForFile } from './names';
import type { Test } from './papers/Paper';
import { labelsText } from './selection';
import { exerciseFingerprint } from './starterCode';
import { readShape, refuseNewer } from './stored';

const assignmentFormat = 1;
const longestTitle = 80;

interface Titled {
  format: typeof assignmentFormat;
  /** The same title and content always give the same id. */
  id: string;
  title: string;
}

export interface ExerciseAssignment extends Titled {
  kind: 'exercises';
  exercises: { id: string; fingerprint: string }[];
}

export interface TestAssignment extends Titled {
  kind: 'test';
  test: Test;
}

export interface TutorialAssignment extends Titled {
  kind: 'tutorial';
  /** The steps that are set, both ends included. */
  first: number;
  last: number;
}

export type Assignment =
  ExerciseAssignment | TestAssignment | TutorialAssignment;

/** Here and below, a blank title gives one such as "Exercises 2, 6". */
export function exerciseAssignment(
  title: string,
  exercises: Pick<Exercise, 'id' | 'label' | 'starter'>[],
): ExerciseAssignment {
  const sorted = [...exercises].sort(inCourseOrder);
  const noun = sorted.length === 1 ? 'Exercise' : 'Exercises';
  return titled(title.trim() || `${noun} ${labelsText(sorted)}`, {
    kind: 'exercises',
    exercises: sorted.map((exercise) => ({
      id: exercise.id,
      fingerprint: exerciseFingerprint(exercise),
    })),
  });
}

export function testAssignment(
  title: string,
  { version, seed }: Test,
): TestAssignment {
  const test = { version, seed };
  return titled(title.trim() || 'Test', { kind: 'test', test });
}

export function tutorialAssignment(
  title: string,
  first: number,
  last: number,
): TutorialAssignment {
  const usual = `Tutorial steps ${first} to ${last}`;
  return titled(title.trim() || usual, { kind: 'tutorial', first, last });
}

/** What to call a saved page, such as "Lab-2.html". */
export function assignmentFileName(
  { title }: Assignment,
  extension: string,
): string {
  return `${nameForFile(title) || 'assignment'}.${extension}`;
}

const title = v.pipe(v.string(), v.maxLength(longestTitle));
const common = {
  format: v.literal(assignmentFormat),
  id: v.pipe(v.string(), v.regex(/^\w{1,64}$/)),
  title: v.pipe(title, v.regex(/^\P{Cc}+$/u)),
};
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const exerciseId = v.pipe(v.string(), v.check(isExerciseId));

const assignmentShape = v.variant('kind', [
  v.object({
    ...common,
    kind: v.literal('exercises'),
    exercises: v.array(v.object({ id: exerciseId, fingerprint: v.string() })),
  }),
  v.object({
    ...common,
    kind: v.literal('test'),
    test: v.object({ version: whole, seed: v.string() }),
  }),
  v.object({
    ...common,
    kind: v.literal('tutorial'),
    first: whole,
    last: whole,
  }),
]);

/**
 * Throws an InputError that says why, if this is not an assignment. Its id is
 * made again, so one that was edited cannot pass for the one that was set.
 */
export function readAssignment(json: unknown): Assignment {
  refuseNewer('This assignment', Object(json).format, assignmentFormat);
  const stored = readShape('The assignment', assignmentShape, json);
  return { ...stored, id: idOf(stored) };
}

function titled<const Content extends object>(
  typed: string,
  content: Content,
): Titled & Content {
  const title = typed.normalize().replace(/[\s\p{Cc}]+/gu, ' ');
  if (title.length > longestTitle) {
    throw new InputError(`A title may have ${longestTitle} characters.`);
  }
  const assignment = { format: assignmentFormat, id: '', title, ...content };
  return { ...assignment, format: assignmentFormat, id: idOf(assignment) };
}

/** The makers and the shape must list an assignment's keys in one order. */
function idOf(assignment: object): string {
  return fingerprint(JSON.stringify({ ...assignment, id: '' }));
}
