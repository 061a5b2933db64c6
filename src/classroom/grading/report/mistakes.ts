import type { Failure } from '../../../contract/Failure';
import type { RowCell, Row } from '../Row';
import { readChoices, readFirstPredictions } from '../../coursework/choices';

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

function causesOf(cell: RowCell): Cause[] {
  const { verdict } = cell;
  const predicted = wrongPredictions(cell);
  if (verdict?.status !== 'failed') return predicted ?? [];
  const { fix, error, checks } = verdict;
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
  if (predicted) return [...causes, ...predicted];
  for (const { name: check, failure } of checks) {
    // A missing method is a type error, and then it throws: one mistake.
    if (!failure || (typeError && failure.kind === 'threw')) continue;
    const { headline, mistake = headline, picture, advice } = failure;
    causes.push({ headline: mistake, picture, advice, check });
  }
  return causes;
}

/** A student may correct a prediction, but it is the first that shows most. */
function wrongPredictions(cell: RowCell): Cause[] | undefined {
  const { predictions, answers } = cell.exercise;
  const { files, verdict } = cell;
  if (!predictions || !answers || !files) return;
  if (!verdict || verdict.status === 'untouched') return;
  const right = readChoices(predictions, answers.solution);
  const chosen =
    readFirstPredictions(predictions, files) ??
    readChoices(predictions, { ...files, ...verdict.fix?.files });
  return predictions
    .filter(({ key }) => chosen[key] !== right[key])
    .map(({ key }) => ({
      headline:
        key in chosen
          ? `Predicted ${chosen[key]} for “${key}”, and it is ${right[key]}`
          : 'Left a prediction open, or gave none of its choices',
    }));
}
