import { CheckerFault } from '../../checker/CheckerClient';
import type { CheckerClient } from '../../checker/CheckerClient';
import type { Exercise, Files } from '../../checker/curriculum';
import { marksFor } from '../../checker/marks';
import type { Verdict } from '../../checker/Verdict';
import { paperKey } from '../papers/Paper';
import { oneLine } from './names';
import { pointsOf, totalOf } from './Row';
import type { Cell, Row } from './Row';
import type { Student } from './Student';

export interface MarkOptions {
  /** Filled as it goes, so that an unchanged answer is not checked again. */
  verdicts?: Map<string, Verdict>;
  signal?: AbortSignal;
  /** `at` is the student's place in the list. */
  onRow?(row: Row, at: number): void;
  /** For a test: the student's own exercises, with the same ids. */
  exercisesOf?(
    student: Student,
    checker: CheckerClient,
  ): Promise<{ exercises: Exercise[]; doubts: string[] }>;
}

/** Each checker takes the next student as soon as it is free. */
export async function markClass(
  students: Student[],
  exercises: Exercise[],
  checkers: CheckerClient[],
  { verdicts = new Map(), ...rest }: MarkOptions = {},
): Promise<Row[]> {
  const options = { verdicts, ...rest };
  const rows: Row[] = [];
  // All of the loops below draw on this one iterator.
  const waiting = students.entries();
  const work = async (checker: CheckerClient): Promise<void> => {
    for (const [at, student] of waiting) {
      rows[at] = await mark(student, exercises, checker, options);
      options.signal?.throwIfAborted();
      options.onRow?.(rows[at], at);
    }
  };
  await Promise.all(checkers.map(work));
  return rows;
}

async function mark(
  student: Student,
  columns: Exercise[],
  checker: CheckerClient,
  options: MarkOptions,
): Promise<Row> {
  const { answers, undecided = [] } = student;
  const own = answers && (await options.exercisesOf?.(student, checker));
  const { exercises = columns, doubts = [] } = own ?? {};
  const notes = [...student.notes];
  const cells: Cell[] = [];
  for (const exercise of exercises) {
    const { id, points } = exercise;
    const files = answers?.[id];
    const status = files || undecided.includes(id) ? 'unchecked' : 'missing';
    const cell: Cell = { exercise, status, files, outOf: points };
    cells.push(cell);
    if (!files) continue;
    try {
      const verdict = await verdictOn(
        student,
        exercise,
        files,
        checker,
        options,
      );
      cell.status = verdict.status;
      cell.verdict = verdict;
      cell.marks = marksFor(exercise, verdict);
      if (verdict.error?.kind === 'time') {
        notes.push(`${id} ran out of time, which a busy computer can cause.`);
      }
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!(error instanceof CheckerFault)) throw error;
      notes.push(
        `${id} must be marked by hand. ${oneLine(error.message, 200)}`,
      );
    }
  }
  const isEmpty = cells.every(({ status }) => status === 'missing');
  if (answers && isEmpty && !student.tutorial) {
    notes.push('None of the exercises that are graded was handed in.');
  }
  return {
    ...student,
    notes,
    doubts: [...student.doubts, ...doubts],
    isRead: !!answers,
    cells,
    total: totalOf({ cells }),
    outOf: pointsOf(exercises),
  };
}

async function verdictOn(
  { paper }: Student,
  exercise: Exercise,
  files: Files,
  checker: CheckerClient,
  { verdicts, signal }: MarkOptions,
): Promise<Verdict> {
  const texts = Object.keys(files)
    .sort()
    .map((path) => [path, files[path]]);
  const key = JSON.stringify([exercise.id, paperKey(paper), texts]);
  const known = verdicts?.get(key);
  if (known) return known;
  const check = (): Promise<Verdict> => {
    signal?.throwIfAborted();
    // The worker has the course's own exercises already.
    const isItsOwn = checker.course.exercises.includes(exercise);
    return checker.check(isItsOwn ? exercise.id : exercise, files);
  };
  // After a fault there is a new worker, which may do better.
  const verdict = await check().catch(check);
  if (verdict.error?.kind !== 'time') verdicts?.set(key, verdict);
  return verdict;
}
