import { amountText } from '../amounts';
import { titleOf } from '../Row';
import { chooseColumn } from './chooseColumn';
import type { GradebookChoice } from './chooseColumn';
import { importableHeading, oneColumnFile, wholeFile } from './gradebookFiles';
import type { GradebookFile, NewMarks } from './gradebookFiles';
import type { Gradebook, GradebookColumn, Roster } from './Roster';

/** A student's mark, for one assignment or for a whole unit. A Row is one. */
export interface StudentMark {
  name: string;
  id?: string;
  /** The key of their line in the roster. */
  person?: string;
  isAnonymous?: boolean;
  /** Empty if they sent nothing. */
  source?: string;
  /** From 0 to 1, and not rounded. Missing if they have no mark. */
  share?: number;
  shareBeforePenalty?: number;
  penalty?: number;
}

/** The file to import, and what importing it will do. */
export interface FilledGradebook extends GradebookFile {
  column: Required<GradebookColumn>;
  changes: { name: string; before: string; after: string }[];
  skipped: { name: string; reason: string }[];
  advice: string[];
}

/** Throws an InputError, which may be a ChoiceNeeded. */
export function fillGradebook(
  roster: Roster,
  students: StudentMark[],
  choice: GradebookChoice = {},
): FilledGradebook {
  const { gradebook, column } = chooseColumn(roster, students, choice);
  const leavesPenalty = gradebook.platform === 'Canvas' && !choice.withPenalty;
  const shareOf = ({ share = 0, shareBeforePenalty }: StudentMark): number =>
    leavesPenalty ? (shareBeforePenalty ?? share) : share;

  const changes: FilledGradebook['changes'] = [];
  const skipped: FilledGradebook['skipped'] = [];
  const marks: NewMarks = new Map();
  for (const student of students) {
    const name = titleOf(student);
    const at = roster.people.findIndex(({ key }) => key === student.person);
    const before = gradebook.rows[at]?.[column.at]?.trim() ?? '';
    const reason = whySkipped(student, gradebook, at, before);
    if (reason) {
      skipped.push({ name, reason });
      continue;
    }
    const mark = Math.min(1, shareOf(student)) * column.outOf;
    const after = amountText(mark, gradebook.decimalComma);
    changes.push({ name, before, after });
    marks.set(at, after);
  }

  const isAnonymous = students.some((each) => each.isAnonymous);
  const file =
    gradebook.platform === 'other'
      ? wholeFile(gradebook, column.at, marks)
      : oneColumnFile(gradebook, column.at, marks, isAnonymous);
  const advice = adviceFor(gradebook, column);
  if (leavesPenalty && students.some(({ penalty }) => penalty)) {
    advice.push(
      'Your late penalty is left off, since Canvas applies the course’s own ' +
        'late policy to imported marks.',
    );
  }
  return { ...file, column, changes, skipped, advice };
}

/** A line for each person in the roster's order, to paste or type in. */
export function marksInOrder(
  { people, gradebook }: Roster,
  students: StudentMark[],
  outOf: number,
): string {
  const lines = people.map(({ key }) => {
    const share = students.find(({ person }) => person === key)?.share;
    return amountText(share && share * outOf, !!gradebook?.decimalComma);
  });
  return lines.join('\n');
}

function whySkipped(
  { share, source }: StudentMark,
  gradebook: Gradebook,
  at: number,
  before: string,
): string | undefined {
  if (at < 0) return 'is not matched to anyone in the gradebook';
  if (/^(EX|Excused|Exempt)$/i.test(before)) return 'is excused';
  if (/^N\/A$/i.test(before)) return 'cannot be marked in it (N/A)';
  if (share === undefined)
    return source === '' ? 'sent nothing' : 'has no total';
  const unlocked = gradebook.platform === 'Moodle' && gradebook.unlocked;
  if (unlocked && /^(n|нет)/i.test(gradebook.rows[at][unlocked])) {
    return 'has a locked grade';
  }
}

function adviceFor(
  { platform }: Gradebook,
  { heading }: GradebookColumn,
): string[] {
  if (platform === 'other') {
    return [
      'Every other cell is as you exported it, so use a fresh export. Google ' +
        'Classroom and Teams have no import: copy the marks in.',
    ];
  }
  if (platform === 'Moodle') {
    return [
      'Upload the worksheet before the feedback, and tick the option that ' +
        'allows updating records that were modified more recently.',
    ];
  }
  const inPoints =
    'The assignment must be graded in points. A complete/incomplete one ' +
    'turns any mark above 0 into full marks.';
  const written = importableHeading(heading);
  if (written === heading) return [inPoints];
  return [
    inPoints,
    `Canvas would take ${heading} for a total and drop it, so the file calls ` +
      `it ${written}. The number says which assignment it is.`,
  ];
}
