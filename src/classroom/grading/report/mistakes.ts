import type { Failure } from '../../../contract/Failure';
import type { RowCell, Row } from '../Row';

/** What is said of a mistake is true of each student who made it. */
export interface Mistake extends Failure {
  /** The name of the check that it failed. */
  check?: string;
  /** Set if their boards differ, so that the picture is only the first's. */
  isExample?: boolean;
  /** Places in the list of rows. */
  students: number[];
}

type Cause = Omit<Mistake, 'students'>;

/** The mistakes in one column of the class's table, the commonest first. */
export function mistakesIn(rows: Row[], column: number): Mistake[] {
  const byHeadline = new Map<string, Mistake>();
  rows.forEach(({ cells }, student) => {
    for (const cause of causesOf(cells[column])) {
      const known = byHeadline.get(cause.headline);
      if (known) join(known, cause, student);
      else byHeadline.set(cause.headline, { ...cause, students: [student] });
    }
  });
  return [...byHeadline.values()].sort(
    (a, b) => b.students.length - a.students.length,
  );
}

/** Keeps only the words that hold for the new student too. */
function join(mistake: Mistake, cause: Cause, student: number): void {
  if (mistake.students.at(-1) === student) return;
  mistake.students.push(student);
  if (mistake.check !== cause.check) delete mistake.check;
  if (mistake.advice !== cause.advice) delete mistake.advice;
  mistake.isExample ||=
    JSON.stringify(mistake.picture) !== JSON.stringify(cause.picture);
}

function causesOf({ exercise, verdict, files = {} }: RowCell): Cause[] {
  if (verdict?.status !== 'failed') return [];
  const { fix, error, checks, shapes } = verdict;
  const causes: Cause[] = (fix?.typos ?? []).map(({ words }) => ({
    headline: `A typo: ${words}`,
  }));
  // Later type errors often follow from the first.
  const [typeError] = (fix ?? verdict).typeErrors;
  if (typeError) {
    const headline = `Type error: ${typeError.message.split('\n')[0]}`;
    causes.push({ headline, advice: typeError.plain });
  }
  if (error && (!typeError || error.kind !== 'throw')) {
    causes.push({ headline: error.message });
  }
  for (const { name: check, failure } of checks) {
    // A missing method is a type error, and then it throws: one mistake.
    if (!failure || (typeError && / threw /.test(failure.headline))) continue;
    const { headline, picture, advice } = failure;
    if (exercise.predictions) causes.push(...wrongPredictions(headline));
    else causes.push({ headline, picture, advice, check });
  }

  // An invented piece has a name of the student's choosing.
  const code = Object.values(files).join('\n');
  const invented = new Set(shapes && code.match(/\bclass \w+/g));
  const general = (text: string): string =>
    text
      .replace(/ \(direction: \w+\)/, '')
      .replace(/\w+/g, (w) => (invented.has(`class ${w}`) ? 'MyPiece' : w));
  return causes.map(({ headline, advice, ...rest }) => ({
    ...rest,
    headline: general(headline),
    advice: advice && general(advice),
  }));
}

/** One message lists them all, a line each, and each is a mistake apart. */
function wrongPredictions(text: string): Cause[] {
  const lines = text.startsWith('Still to predict')
    ? ['Not every prediction is made']
    : text.split('\n');
  return lines.map((headline) => ({ headline }));
}
