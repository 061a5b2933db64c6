import type { Place } from '../../contract/Failure';
import {
  fixOutcome,
  printable,
  typoText,
  typeProblemText,
} from '../checker/verdictText';
import { homeworkText } from '../tutorial/homeworkText';
import { newLines } from './newLines';
import { isMarked, isProjectWork, marksText, titleOf } from './Row';
import type { RowCell, Marked, Row } from './Row';

const mostLines = 20;

/** For the student. It holds no solution, and nobody else's work. */
export function feedbackText(row: Row): string {
  const { total, outOf, comment, cells } = row;
  const hasMarks = cells.some(({ marks }) => marks !== undefined);
  const width = Math.max(...cells.map(({ exercise }) => exercise.id.length));
  const head = [
    `Falling Classes: feedback for ${titleOf(row)}`,
    total === undefined
      ? 'There is no total yet.'
      : `Total: ${total} of ${outOf}`,
    row.isLate && lateness(row),
  ];
  const comments = cells.flatMap(({ exercise, comment }) =>
    comment ? `On ${exercise.id}: ${comment}` : [],
  );
  const said = [comment, ...comments].filter(Boolean).join('\n');
  const homework = cells.find((cell) => cell.homework)?.homework;
  const parts = [
    head.filter(Boolean).join('\n'),
    said && section('From your teacher', said),
    homework
      ? section('The goals of your steps', homeworkText(homework))
      : hasMarks && nextSection(cells),
    hasMarks &&
      section('Your marks', cells.map((c) => marksLines(c, width)).join('\n')),
    ...row.notes,
  ];
  return `${printable(parts.filter(Boolean).join('\n\n'))}\n`;
}

/** Later exercises build on earlier ones, and predictions carry no marks. */
function nextSection(cells: RowCell[]): string | undefined {
  const failed = cells.filter(isMarked).filter((c) => c.status === 'failed');
  const next = failed.find(({ outOf }) => outOf > 0) ?? failed[0];
  if (next)
    return section(`Fix this next: ${next.exercise.id}`, firstFault(next));
  const unstarted = cells.find(
    (cell) =>
      cell.outOf > 0 &&
      !cell.marks &&
      cell.status !== 'unchecked' &&
      !isProjectWork(cell),
  );
  return unstarted && `Do this next: ${unstarted.exercise.id}`;
}

function lateness({ penalty }: Row): string {
  return penalty ? `Handed in late, which cost ${penalty}.` : 'Handed in late.';
}

function section(title: string, body: string): string {
  return `${title}\n${'='.repeat(title.length)}\n${body}`;
}

function marksLines(cell: RowCell, width: number): string {
  const { exercise, parts = [] } = cell;
  const line = exercise.id.padEnd(width + 2) + marksText(cell);
  return parts.length > 0 ? `${line} (${parts.join('; ')})` : line;
}

/** The first thing that is wrong, and the lines that it is about. */
function firstFault(cell: Marked): string {
  const { fix, error, checks } = cell.verdict;
  if (fix) {
    const typos = fix.typos.map((typo) => typoText(typo));
    return [...typos, fixOutcome(fix)].join('\n\n');
  }
  const [typeError] = cell.verdict.typeErrors;
  const check = checks.find(({ status }) => status === 'failed');
  const problem = typeError
    ? typeProblemText(typeError)
    : (error?.message ?? `Not yet true: ${check?.name}\n\n${check?.message}`);
  const place = typeError ?? (error ? error.place : check?.failure?.place);
  return [problem, ownLines(cell, place)].filter(Boolean).join('\n\n');
}

/** Those around the place, or else those that the student wrote. */
function ownLines({ exercise, files }: Marked, place?: Place): string {
  const { starter } = exercise;
  const file =
    place && place.file in files
      ? place.file
      : Object.keys(starter).find(
          (path) => files[path] && files[path] !== starter[path],
        );
  if (!file) return '';
  const lines = files[file].split('\n');
  const isNew = newLines(lines, starter[file]);
  const fault = place?.file === file ? place.line - 1 : undefined;
  const isShown = (line: string, at: number): boolean =>
    fault === undefined
      ? isNew[at] && !/^\s*(\/\/|$)/.test(line)
      : Math.abs(at - fault) <= 2;
  const shown = lines.flatMap((line, at) => {
    const margin = (at === fault ? '>' : ' ') + String(at + 1).padStart(4);
    return isShown(line, at)
      ? `${margin}  ${line.slice(0, 120)}`.trimEnd()
      : [];
  });
  if (shown.length === 0) return '';
  const rest = shown.length > mostLines ? ['       …'] : [];
  return [`Your lines in ${file}:`, ...shown.slice(0, mostLines), ...rest].join(
    '\n',
  );
}
