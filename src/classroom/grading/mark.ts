import { CheckerFault } from '../checker/worker/WorkerClient';
import type { CheckerClient } from '../checker/worker/CheckerClient';
import type { Exercise, Files } from '../checker/Course';
import { shareFor } from '../checker/marks';
import type { Verdict } from '../checker/Verdict';
import { exercisesOf } from '../coursework/papers/exercises';
import { paperKey } from '../coursework/papers/Paper';
import { oneLine } from './text';
import { Pool } from './Pool';
import type { RowCell, Row } from './Row';
import type { Student } from './Student';

interface MarkOptions {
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
  const pool = new Pool(checkers, signal);
  return Promise.all(
    students.map(async (student, at) => {
      // After a fault there is a new worker, which may do better.
      const withChecker: WithChecker = (task) =>
        pool.run(at, task).catch(() => pool.run(at, task));
      const row = await new Marker(student, withChecker, verdicts).row(
        exercises,
      );
      signal?.throwIfAborted();
      onRow?.(row, at);
      return row;
    }),
  );
}

type WithChecker = <Result>(
  task: (checker: CheckerClient) => Promise<Result>,
) => Promise<Result>;

/** Marks one student's work. */
class Marker {
  constructor(
    private readonly student: Student,
    private readonly withChecker: WithChecker,
    private readonly verdicts: Map<string, Verdict>,
  ) {}

  async row(columns: Exercise[]): Promise<Row> {
    const { student } = this;
    const { answers, paper } = student;
    const own =
      answers &&
      paper &&
      (await this.withChecker((by) => exercisesOf(paper, by)));
    const exercises = columns.map(
      (column) => own?.find(({ id }) => id === column.id) ?? column,
    );
    const results = await Promise.all(exercises.map((each) => this.cell(each)));
    const cells = results.map(([cell]) => cell);
    const notes = [
      ...student.notes,
      ...results.flatMap(([, note]) => note ?? []),
    ];
    const isEmpty = cells.every(({ status }) => status === 'missing');
    if (answers && isEmpty) {
      notes.push('None of the exercises that are graded was handed in.');
    }
    const outOf = exercises.reduce((sum, { points }) => sum + points, 0);
    return { ...student, notes, isRead: !!answers, cells, outOf };
  }

  private async cell(exercise: Exercise): Promise<[RowCell, note?: string]> {
    const { answers, undecided } = this.student;
    const { id, points } = exercise;
    const files = answers?.[id];
    const status = files || undecided?.includes(id) ? 'unchecked' : 'missing';
    const cell: RowCell = { exercise, status, files, outOf: points };
    if (!files) return [cell];
    try {
      const verdict = await this.verdict(exercise, files);
      const marks = shareFor(exercise, verdict) * points;
      return [{ ...cell, status: verdict.status, verdict, marks }];
    } catch (error) {
      if (!(error instanceof CheckerFault)) throw error;
      const why = oneLine(error.message, 200);
      return [cell, `${id} must be marked by hand. ${why}`];
    }
  }

  private async verdict(exercise: Exercise, files: Files): Promise<Verdict> {
    const { student, verdicts } = this;
    const texts = Object.keys(files)
      .sort()
      .map((path) => [path, files[path]]);
    const key = JSON.stringify([exercise.id, paperKey(student.paper), texts]);
    const check = async (checker: CheckerClient): Promise<Verdict> => {
      // The worker has the course's own exercises already.
      const isItsOwn = checker.course.exercises.includes(exercise);
      // By now a classmate's answer may have been the same.
      const verdict =
        verdicts.get(key) ??
        (await checker.check(isItsOwn ? exercise.id : exercise, files));
      // Endless loops are stopped by a count. The clock proves nothing.
      if (verdict.error?.kind === 'time') {
        throw new CheckerFault(
          'It ran out of time, which a busy computer can cause.',
        );
      }
      verdicts.set(key, verdict);
      return verdict;
    };
    return verdicts.get(key) ?? this.withChecker(check);
  }
}
