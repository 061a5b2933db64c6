import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../../../src/classroom/build/root';
import { readRubric } from '../../../../../src/classroom/coursework/authoring/rubric';
import type { Exercise } from '../../../../../src/classroom/checker/Course';
import type { Verdict } from '../../../../../src/classroom/checker/Verdict';
import type { RowCell, Row } from '../../../../../src/classroom/grading/Row';

export const kite = {
  id: '05-leading-squares',
  label: '5',
  title: 'Leading squares',
  points: 1,
  why: 'Why?',
  starter: {},
  hints: [],
  checks: [],
  answers: {
    solution: {
      'Kite.ts':
        'class Kite {}\n// ANSWER: Only the squares that lead the way can meet anything.',
    },
    explanation: '',
  },
} as unknown as Exercise;

export const own = {
  ...kite,
  id: '16-your-own-piece',
  label: '16',
  rubric: readRubric(
    readFileSync(
      join(root, 'src/exercises/16-your-own-piece/rubric.md'),
      'utf8',
    ),
    Error,
  ),
};

/** A checked answer. It has passed unless `verdict` says otherwise. */
export function cell(
  { marks = 1, code = 'class Kite { a = 1 }', exercise = kite } = {},
  verdict: Partial<Verdict> = {},
): RowCell {
  const { status = marks === 1 ? 'passed' : 'failed', why = '' } = verdict;
  return {
    exercise,
    status,
    marks,
    outOf: 1,
    files: { 'Kite.ts': `${code}\n// ANSWER: ${why}` },
    verdict: {
      id: exercise.id,
      typeErrors: [],
      checks: [],
      output: '',
      ...verdict,
      status,
      why,
    },
  };
}

export const missing: RowCell = { exercise: kite, status: 'missing', outOf: 1 };

export function row(name: string, cells: RowCell[], rest = {}): Row {
  const student = { key: name, keys: [name], name, id: '', source: '' };
  return {
    ...student,
    identities: [],
    notes: [],
    doubts: [],
    isRead: true,
    cells,
    outOf: cells.length,
    ...rest,
  };
}
