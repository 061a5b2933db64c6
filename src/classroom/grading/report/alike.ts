// Facts about answers that are alike. What they mean is for the teacher to say.
import type { Files } from '../../checker/Course';
import { whyAnswer, withoutWhyAnswer } from '../../checker/why';
import type { RowCell, Row } from '../Row';
import { groupBy } from '../../coursework/groupBy';

/** Fewer words in a row than this are shared by chance. */
const shortestRun = 6;

/** The students with each "why" answer, whatever its case and spacing. */
export function sameWhys(rows: Row[], column: number): number[][] {
  return groups(rows, column, ({ verdict }) =>
    (verdict?.why ?? '').toLowerCase().replace(/\s+|\.\s*$/g, ''),
  );
}

/** The students with each invented piece: the same code, under any name. */
export function samePieces(rows: Row[], column: number): number[][] {
  return groups(rows, column, ({ verdict, files = {} }) =>
    verdict?.shapes && verdict.status !== 'untouched' ? bareCode(files) : '',
  );
}

/** The others in a student's group. */
export function othersIn(groups: number[][], student: number): number[] {
  const group = groups.find((each) => each.includes(student)) ?? [];
  return group.filter((other) => other !== student);
}

export function isPublishedCode({ exercise, files = {} }: RowCell): boolean {
  const { answers } = exercise;
  return !!answers && bareCode(files) === bareCode(answers.solution);
}

/** A "why" answer, cut where the published solution's words begin and end. */
export function publishedRuns({
  exercise: { answers },
  verdict,
}: RowCell): { text: string; isPublished: boolean }[] {
  const bare = (words: string[]): string =>
    words
      .join('')
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, '');
  const published = bare(
    answers ? [whyAnswer(answers.solution), answers.explanation] : [],
  );
  const words = verdict?.why.match(/\S+\s*/g) ?? [];
  const isShared = words.map(() => false);
  for (let end = shortestRun; end <= words.length; end++) {
    const run = bare(words.slice(end - shortestRun, end));
    if (run.length < 2 * shortestRun || !published.includes(run)) continue;
    isShared.fill(true, end - shortestRun, end);
  }
  const runs: { text: string; isPublished: boolean }[] = [];
  words.forEach((text, at) => {
    const last = runs.at(-1);
    if (last?.isPublished === isShared[at]) last.text += text;
    else runs.push({ text, isPublished: isShared[at] });
  });
  return runs;
}

function groups(
  rows: Row[],
  column: number,
  keyOf: (cell: RowCell) => string,
): number[][] {
  const byKey = groupBy([...rows.keys()], (at) =>
    keyOf(rows[at].cells[column]),
  );
  byKey.delete('');
  return [...byKey.values()];
}

/** Without comments, spaces or the names of its classes. */
function bareCode(files: Files): string {
  return Object.values(files)
    .map(withoutWhyAnswer)
    .join('\n')
    .replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, '')
    .replace(/\bclass\s+[\p{L}\w$]+/gu, 'class')
    .replace(/\s+/g, '');
}
