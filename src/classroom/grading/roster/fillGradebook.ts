import { InputError } from '../../coursework/InputError';
import { amountText, hundredths } from '../amounts';
import { csvText } from '../csv';
import { isPartOf } from '../../coursework/names';
import { titleOf } from '../Row';
import type { Row } from '../Row';
import type { Student } from '../Student';
import type { GradebookColumn, Gradebook, Roster } from './Roster';

/** What the teacher must say if the gradebook leaves it open. */
export interface GradebookChoice {
  /** An assignment's heading, or whole words of it, or its id. */
  column?: string;
  outOf?: number;
}

/** The file to import, and what importing it will do. */
export interface FilledGradebook {
  csv: string;
  assignment: Required<GradebookColumn>;
  changes: { name: string; before: string; after: string }[];
  skipped: { name: string; reason: string }[];
  advice: string[];
}

const adviceFor = {
  Canvas: [
    'The assignment must be graded in points. A complete/incomplete one ' +
      'turns any mark above 0 into full marks.',
  ],
  Moodle: [
    'Upload the worksheet before the feedback, and tick the option that ' +
      'allows updating records that were modified more recently.',
  ],
};

/** Leaves out every other assignment, and whoever has no new mark. */
export function fillGradebook(
  roster: Roster,
  rows: Row[],
  choice: GradebookChoice = {},
): FilledGradebook {
  const { gradebook, assignment } = columnIn(roster, rows, choice);
  const { column, outOf } = assignment;
  const changes: FilledGradebook['changes'] = [];
  const skipped: FilledGradebook['skipped'] = [];
  const lines: string[][] = [];
  for (const row of rows) {
    const name = titleOf(row);
    const at = roster.people.findIndex(({ key }) => key === row.person);
    const line = gradebook.rows[at];
    const reason = whySkipped(row, line, column, gradebook);
    if (reason) {
      skipped.push({ name, reason });
      continue;
    }
    const mark = Math.min(outOf, ((row.total ?? 0) / row.outOf) * outOf);
    const after = amountText(hundredths(mark), gradebook.decimalComma);
    changes.push({ name, before: line[column].trim(), after });
    lines[at] = line.map((cell, place) => (place === column ? after : cell));
  }

  const hidden = rows.some((row) => row.isAnonymous) ? gradebook.personal : [];
  const isKept = (_: string, place: number): boolean =>
    place === column ||
    (gradebook.kept.includes(place) && !hidden.includes(place));
  const table = [...gradebook.head, ...lines.filter(Boolean)]
    .map((line) => line.filter(isKept))
    .filter((line) => line.some(Boolean))
    // Moodle would take a backslash before a quote for an escape.
    .map((line) => line.map((cell) => cell.replace(/\\(?="|$)/g, '\\ ')));
  const csv = csvText(table, gradebook.delimiter);
  const advice = adviceFor[gradebook.platform];
  return { csv, assignment, changes, skipped, advice };
}

function whySkipped(
  row: Row,
  line: string[] | undefined,
  column: number,
  { unlocked }: Gradebook,
): string | undefined {
  if (!line) return 'is not matched to anyone in the gradebook';
  if (/^EX$/i.test(line[column].trim())) return 'is excused';
  if (/^N\/A$/i.test(line[column].trim()))
    return 'cannot be marked in it (N/A)';
  if (row.total === undefined)
    return row.source ? 'has no total' : 'sent nothing';
  if (row.outOf === 0) return 'has no exercise that carries marks';
  if (unlocked && /^(n|нет)/i.test(line[unlocked])) return 'has a locked grade';
}

/** Throws an InputError that says what to choose, or what is in the way. */
export function columnIn(
  { file, gradebook }: Roster,
  students: Student[],
  choice: GradebookChoice,
): { gradebook: Gradebook; assignment: Required<GradebookColumn> } {
  const refuse = (why: string): never => {
    throw new InputError(`${file} ${why}`);
  };
  if (!gradebook) {
    return refuse('is neither a Canvas gradebook nor a Moodle worksheet.');
  }
  const { platform, assignments } = gradebook;
  if (platform === 'Canvas' && students.some((each) => each.isAnonymous)) {
    refuse('cannot be filled in: it lacks the ids of anonymous marking.');
  }
  if (assignments.length === 0) {
    refuse(
      platform === 'Canvas'
        ? 'has no assignment in it.'
        : 'has no maximum grade. Set the assignment to be graded in points, ' +
            'and not by a scale or by feedback only.',
    );
  }
  const fitting =
    platform === 'Canvas' ? chosen(assignments, choice.column) : assignments;
  const [first, second] = fitting.map(({ heading }) => heading);
  if (second && fitting.every(({ heading }) => heading === first)) {
    refuse(`has several columns called ${first}. Keep only one.`);
  }
  if (fitting.length !== 1) {
    const list = (fitting.length ? fitting : assignments).map((a) => a.heading);
    const problem = fitting.length
      ? 'has several assignments'
      : `has no assignment called "${choice.column}"`;
    refuse([`${problem}. Choose one (--column):`, ...list].join('\n  '));
  }
  const [assignment] = fitting;
  const outOf = assignment.outOf ?? choice.outOf;
  if (!outOf || outOf < 0) {
    return refuse(
      `gives no points possible for ${assignment.heading}. Say what it is ` +
        'out of (--out-of).',
    );
  }
  return { gradebook, assignment: { ...assignment, outOf } };
}

/** "Lab 1" is not "Lab 10", and a whole title comes before a part of one. */
function chosen(
  assignments: GradebookColumn[],
  text?: string,
): GradebookColumn[] {
  if (text === undefined) return assignments;
  const wanted = text.normalize().trim().toLowerCase();
  const tests = [
    (heading: string) => heading === wanted,
    (heading: string) => heading.replace(/\s*\(\d+\)$/, '') === wanted,
    (heading: string) => heading.endsWith(`(${wanted})`),
    (heading: string) => isPartOf(wanted, heading.replace(/\(\d+\)$/, '')),
  ];
  const found = tests.map((test) =>
    assignments.filter(({ heading }) => test(heading.toLowerCase())),
  );
  return found.find((some) => some.length > 0) ?? [];
}
