import type { Exercise, Files } from '../../checker/curriculum';
import type { Verdict } from '../../checker/Verdict';
import type { Submission } from './submissions';

/** One exercise of one student, checked. */
export interface Marked {
  exercise: Exercise;
  files: Files;
  verdict: Verdict;
  marks: number;
}

/** `unchecked` is a fault of the checker's, and says nothing of the answer. */
export type Cell =
  | { status: Verdict['status']; marks: number }
  | { status: 'missing' | 'unchecked'; marks?: undefined };

/** What is kept of a student once their feedback is written. */
export interface Row extends Omit<Submission, 'answers'> {
  isRead: boolean;
  /** One for each exercise that is graded. */
  cells: Cell[];
}

export const statusWords: Record<Cell['status'], string> = {
  passed: 'passed',
  failed: 'not passed',
  untouched: 'not started',
  missing: 'not handed in',
  unchecked: 'not checked',
};

/** There is none if nothing was marked, or if a mark is still owed. */
export function totalOf({ cells }: Row): number | undefined {
  if (cells.every(({ marks }) => marks === undefined)) return;
  if (cells.some(({ status }) => status === 'unchecked')) return;
  const sum = cells.reduce((total, { marks = 0 }) => total + marks, 0);
  return Math.round(sum * 100) / 100;
}

export function pointsOf(exercises: Exercise[]): number {
  return exercises.reduce((sum, { points }) => sum + points, 0);
}

export function marksText({ points }: Exercise, cell: Cell): string {
  const words = statusWords[cell.status];
  if (cell.marks === undefined) return words;
  return `${words}, ${points ? `${cell.marks} of ${points}` : 'carries no marks'}`;
}

/** All that the teacher should know about a row. */
export function remarksOn({ isRead, notes, doubts }: Row): string[] {
  return [...(isRead ? [] : ['Not graded.']), ...notes, ...doubts];
}

export function titleOf({ name, id }: Row): string {
  return id ? `${name} (${id})` : name;
}
