import type { Exercise, Files } from '../checker/Course';
import type { Verdict } from '../checker/Verdict';
import type { HomeworkMark } from '../tutorial/HomeworkMark';
import type { Student } from './Student';

/** One exercise of one student. */
export interface RowCell {
  /** In a test, each student has their own. */
  exercise: Exercise;
  /** `unchecked` says nothing of the answer: a mark is still owed. */
  status: Verdict['status'] | 'missing' | 'unchecked';
  files?: Files;
  verdict?: Verdict;
  /** Homework has this in place of a verdict. */
  homework?: HomeworkMark;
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
  /** From `applyMarking`, unless nothing is marked or a mark is still owed. */
  total?: number;
  outOf: number;
  /** The total as a share of `outOf`, not rounded: what a gradebook scales. */
  share?: number;
  shareBeforePenalty?: number;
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

/** A project neither passes nor fails: its status is only about errors. */
export function isProjectWork({ exercise, status }: RowCell): boolean {
  return !!exercise.isProject && status !== 'missing' && status !== 'untouched';
}

export function marksText(cell: RowCell): string {
  const { status, marks, outOf } = cell;
  if (isProjectWork(cell)) {
    return marks === undefined ? 'not marked yet' : `${marks} of ${outOf}`;
  }
  const words = statusWords[status];
  if (marks === undefined) return words;
  return `${words}, ${outOf ? `${marks} of ${outOf}` : 'carries no marks'}`;
}

/** For a list whose heading says whether the row is graded. */
export function notesOn({ notes, doubts }: Row): string[] {
  return [...notes, ...doubts];
}

/** All that the teacher should know about a row. */
export function remarksOn(row: Row): string[] {
  return [...(row.isRead ? [] : ['Not graded.']), ...notesOn(row)];
}

export function titleOf({ name, id }: { name: string; id?: string }): string {
  return id ? `${name} (${id})` : name;
}
