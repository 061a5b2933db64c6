import type { Exercise } from '../../checker/curriculum';
import { printable, verdictText } from '../../checker/verdictText';
import { marksText, pointsOf, titleOf, totalOf } from './Row';
import type { Marked, Row } from './Row';

/** For the student. It holds no solution, and nobody else's work. */
export function feedbackText(
  row: Row,
  marked: Marked[],
  exercises: Exercise[],
): string {
  const total = totalOf(row);
  const head = [
    `Falling Classes: feedback for ${titleOf(row)}`,
    total === undefined
      ? 'There is no total yet.'
      : `Total: ${total} of ${pointsOf(exercises)}`,
    ...(row.isLate ? ['Handed in late. No marks are taken off here.'] : []),
  ];
  const width = Math.max(...exercises.map(({ id }) => id.length)) + 2;
  const summary = exercises.map(
    (each, at) => each.id.padEnd(width) + marksText(each, row.cells[at]),
  );
  const parts = [
    head.join('\n'),
    ...row.notes,
    ...(row.isRead ? [summary.join('\n')] : []),
    ...marked.filter((m) => m.verdict.status !== 'untouched').map(section),
  ];
  return `${parts.join('\n\n')}\n`;
}

function section({ exercise, verdict, marks }: Marked): string {
  const { status } = verdict;
  const title = `${exercise.id}: ${marksText(exercise, { status, marks })}`;
  return [
    `\n${title}\n${'='.repeat(title.length)}`,
    verdictText(verdict),
    `Why\n  ${exercise.why}\n  Your answer: ${printable(verdict.why) || '(none)'}`,
  ].join('\n\n');
}

/**
 * A name that every system can store, and that is not yet in `taken`.
 * Windows and macOS ignore case, so `taken` is in lower case.
 */
export function feedbackName(
  { name, id }: { name: string; id: string },
  taken: Set<string>,
): string {
  const words = (text: string): string[] =>
    text.match(/[\p{L}\p{M}\d]+/gu) ?? [];
  const short = [...words(name).join('-')].slice(0, 40).join('') || 'student';
  const stem = [short, ...words(id.slice(0, 20))]
    .join('-')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1-student');
  for (let number = 1; ; number++) {
    const file = `${stem}${number > 1 ? `_${number}` : ''}.txt`;
    if (taken.has(folded(file))) continue;
    taken.add(folded(file));
    return file;
  }
}

/** Through upper case, so that σ and ς, or ı and i, count as one letter. */
export function folded(name: string): string {
  return name.normalize().toUpperCase().toLowerCase();
}
