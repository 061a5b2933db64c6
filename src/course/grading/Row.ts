import type { Exercise, Files } from '../../checker/curriculum';
import type { Verdict } from '../../checker/Verdict';
import type { Student } from './Student';

/** One exercise of one student. */
export interface RowCell {
  /** In a test, each student has their own. */
  exercise: Exercise;
  /** `unchecked` says nothing of the answer: a mark is still owed. */
  status: Verdict['status'] | 'missing' | 'unchecked';
  files?: Files;
  verdict?: Verdict;
  marks?: number;
  outOf: number;
  /** The teacher's. */
  comment?: string;
  /** What the marks are made of, such as "Why: 0.5 of 1". */
  parts?: string[];
}

/** A cell that has been checked. */
export type Marked = RowCell &
  Required<Pick<RowCell, 'files' | 'verdict' | 'marks'>>;

export interface Row extends Student {
  isRead: boolean;
  /** One for each exercise that is graded. */
  cells: RowCell[];
  total?: number;
  outOf: number;
  /** The marks that lateness has cost. */
  penalty?: number;
  /** The teacher's. */
  comment?: string;
}

export const statusWords: Record<RowCell['status'], string> = {
  passed: 'passed',
  failed: 'not passed',
  untouched: 'not started',
  missing: 'not handed in',
  unchecked: 'not checked',
};

export function isMarked(cell: RowCell): cell is Marked {
  return cell.verdict !== undefined;
}

/** There is none if nothing was marked, or if a mark is still owed. */
export function totalOf({ cells }: Pick<Row, 'cells'>): number | undefined {
  const blanks = cells.filter(({ marks }) => marks === undefined);
  if (blanks.length === cells.length) return;
  if (blanks.some(({ status }) => status === 'unchecked')) return;
  const sum = cells.reduce((total, { marks = 0 }) => total + marks, 0);
  return Math.round(sum * 100) / 100;
}

export function pointsOf(exercises: Exercise[]): number {
  return exercises.reduce((sum, { points }) => sum + points, 0);
}

export function marksText({ status, marks, outOf }: RowCell): string {
  const words = statusWords[status];
  if (marks === undefined) return words;
  return `${words}, ${outOf ? `${marks} of ${outOf}` : 'carries no marks'}`;
}

/** All that the teacher should know about a row. */
export function remarksOn({ isRead, notes, doubts }: Row): string[] {
  return [...(isRead ? [] : ['Not graded.']), ...notes, ...doubts];
}

export function titleOf({ name, id }: Pick<Row, 'name' | 'id'>): string {
  return id ? `${name} (${id})` : name;
}
