import { InputError } from '../../coursework/InputError';
import { isPartOf } from '../../coursework/names';
import type { Gradebook, GradebookColumn, Roster } from './Roster';

/** What the teacher must say if the gradebook leaves it open. */
export interface GradebookChoice {
  /** A column's heading, or whole words of it, or Canvas's id for it. */
  column?: string;
  outOf?: number;
  /** Canvas takes a course's own late penalty, so ours is usually left off. */
  withPenalty?: boolean;
}

/** The gradebook can be filled once the teacher has made this choice. */
export class ChoiceNeeded extends InputError {
  constructor(
    readonly need: 'column' | 'outOf',
    message: string,
  ) {
    super(message);
  }
}

/** Throws an InputError that says what to choose, or what is in the way. */
export function chooseColumn(
  { file, gradebook }: Roster,
  students: { isAnonymous?: boolean }[],
  choice: GradebookChoice,
): { gradebook: Gradebook; column: Required<GradebookColumn> } {
  if (!gradebook) {
    throw new InputError(
      `${file} is no gradebook, which has one row for each student and a ` +
        'column for the marks.',
    );
  }
  const obstacle = obstacleIn(gradebook, students);
  if (obstacle) throw new InputError(`${file} ${obstacle}`);

  const { platform, columns } = gradebook;
  const fitting =
    platform === 'Moodle' ? columns : fittingColumns(columns, choice.column);
  const [column, another] = fitting;
  if (another && fitting.every(({ heading }) => heading === column.heading)) {
    throw new InputError(
      `${file} has several columns called ${column.heading}. Keep only one.`,
    );
  }
  // In an unknown export, the only other column may be the students' year.
  const isUnchosen = platform === 'other' && choice.column === undefined;
  if (!column || another || isUnchosen) {
    const problem = column
      ? `Which column of ${file} are the marks for?`
      : `${file} has no column called "${choice.column}". It has:`;
    const headings = (column ? fitting : columns).map((each) => each.heading);
    throw new ChoiceNeeded('column', [problem, ...headings].join('\n  '));
  }
  const outOf = column.outOf ?? choice.outOf;
  if (!outOf || outOf < 0) {
    throw new ChoiceNeeded(
      'outOf',
      `${file} does not say what ${column.heading} is out of.`,
    );
  }
  return { gradebook, column: { ...column, outOf } };
}

/** Canvas's only column may be last week's, with that week's marks in it. */
export function refuseUnchosenOverwrite(
  { file, gradebook }: Roster,
  title = '',
): void {
  if (gradebook?.platform !== 'Canvas' || gradebook.columns.length !== 1)
    return;
  const [{ heading, at }] = gradebook.columns;
  const hasMarks = gradebook.rows.some(
    (row) => !/^(|EX|N\/A)$/i.test(row[at].trim()),
  );
  const isItsOwn = titleIn(lowerCased(heading)) === lowerCased(title);
  if (!hasMarks || isItsOwn) return;
  throw new ChoiceNeeded(
    'column',
    `The only column of ${file} is ${heading}, which has marks already. ` +
      'Are the new ones to replace them?',
  );
}

function obstacleIn(
  { platform, columns }: Gradebook,
  students: { isAnonymous?: boolean }[],
): string | undefined {
  if (platform !== 'Moodle' && students.some((each) => each.isAnonymous)) {
    return 'cannot be filled in: it lacks the ids of anonymous marking.';
  }
  if (columns.length > 0) return;
  if (platform !== 'Moodle')
    return 'has no assignment after its Section column.';
  return (
    'has no maximum grade. Set the assignment to be graded in points, and ' +
    'not by a scale or by feedback only.'
  );
}

/** "Lab 1" is not "Lab 10", and a whole title comes before a part of one. */
function fittingColumns(
  columns: GradebookColumn[],
  text?: string,
): GradebookColumn[] {
  if (text === undefined) return columns;
  const wanted = lowerCased(text);
  const tests = [
    (heading: string) => heading === wanted,
    (heading: string) => titleIn(heading) === wanted,
    (heading: string) => heading.endsWith(`(${wanted})`),
    (heading: string) => isPartOf(wanted, titleIn(heading)),
  ];
  const found = tests.map((test) =>
    columns.filter(({ heading }) => test(lowerCased(heading))),
  );
  return found.find((some) => some.length > 0) ?? [];
}

function lowerCased(text: string): string {
  return text.normalize().trim().toLowerCase();
}

function titleIn(heading: string): string {
  return heading.replace(/\s*(\(\d+\)$|\[total pts.*|(points grade )?<.*)/, '');
}
