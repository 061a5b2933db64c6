import { CheckerFault } from '../../checker/CheckerClient';
import type { CheckerClient } from '../../checker/CheckerClient';
import type { Exercise, Files } from '../../checker/curriculum';
import { marksFor } from '../../checker/marks';
import type { Verdict } from '../../checker/Verdict';
import { exercisesOf } from '../papers/exercises';
import { paperKey } from '../papers/Paper';
import { oneLine } from './names';
import { Pool } from './Pool';
import { pointsOf, totalOf } from './Row';
import type { RowCell, Row } from './Row';
import type { Student } from './Student';

export interface MarkOptions {
  /** Filled as it goes, so that an unchanged answer is not checked again. */
  verdicts?: Map<string, Verdict>;
  signal?: AbortSignal;
  /** `at` is the student's place in the list. */
  onRow?(row: Row, at: number): void;
}

export function markClass(
  students: Student[],
  exercises: Exercise[],
  checkers: CheckerClient[],
  { verdicts = new Map(), signal, onRow }: MarkOptions = {},
): Promise<Row[]> {
  const marker = new Marker(new Pool(checkers, signal), verdicts);
  return Promise.all(
    students.map(async (student, at) => {
      const row = await marker.row(student, exercises);
      signal?.throwIfAborted();
      onRow?.(row, at);
      return row;
    }),
  );
}

class Marker {
  constructor(
    private readonly checkers: Pool<CheckerClient>,
    private readonly verdicts: Map<string, Verdict>,
  ) {}

  async row(student: Student, columns: Exercise[]): Promise<Row> {
    const { answers, paper } = student;
    const exercises =
      answers && paper
        ? await this.checkers.lend((checker) => exercisesOf(paper, checker))
        : columns;
    const results = await Promise.all(
      exercises.map((each) => this.cell(student, each)),
    );
    const cells = results.map(([cell]) => cell);
    const notes = [
      ...student.notes,
      ...results.flatMap(([, note]) => note ?? []),
    ];
    const isEmpty = cells.every(({ status }) => status === 'missing');
    if (answers && isEmpty && !student.tutorial) {
      notes.push('None of the exercises that are graded was handed in.');
    }
    const [total, outOf] = [totalOf({ cells }), pointsOf(exercises)];
    return { ...student, notes, isRead: !!answers, cells, total, outOf };
  }

  private async cell(
    student: Student,
    exercise: Exercise,
  ): Promise<[RowCell, note?: string]> {
    const { id, points } = exercise;
    const files = student.answers?.[id];
    const status =
      files || student.undecided?.includes(id) ? 'unchecked' : 'missing';
    const cell: RowCell = { exercise, status, files, outOf: points };
    if (!files) return [cell];
    try {
      const verdict = await this.verdict(student, exercise, files);
      const marks = marksFor(exercise, verdict);
      const marked = { ...cell, status: verdict.status, verdict, marks };
      if (verdict.error?.kind !== 'time') return [marked];
      return [
        marked,
        `${id} ran out of time, which a busy computer can cause.`,
      ];
    } catch (error) {
      if (!(error instanceof CheckerFault)) throw error;
      return [
        cell,
        `${id} must be marked by hand. ${oneLine(error.message, 200)}`,
      ];
    }
  }

  private async verdict(
    { paper }: Student,
    exercise: Exercise,
    files: Files,
  ): Promise<Verdict> {
    const { verdicts } = this;
    const texts = Object.keys(files)
      .sort()
      .map((path) => [path, files[path]]);
    const key = JSON.stringify([exercise.id, paperKey(paper), texts]);
    const check = async (checker: CheckerClient): Promise<Verdict> => {
      // The worker has the course's own exercises already.
      const isItsOwn = checker.course.exercises.includes(exercise);
      // By now a classmate's answer may have been the same.
      const verdict =
        verdicts.get(key) ??
        (await checker.check(isItsOwn ? exercise.id : exercise, files));
      if (verdict.error?.kind !== 'time') verdicts.set(key, verdict);
      return verdict;
    };
    // After a fault there is a new worker, which may do better.
    return (
      verdicts.get(key) ??
      this.checkers.lend(check).catch(() => this.checkers.lend(check))
    );
  }
}
