import type { Failure } from '../../checker/Failure';
import type { Marked } from '../grading/Row';

export interface Mistake {
  /** As it was for the first student in the list. */
  example: Failure;
  /** The name of the check that it failed, unless it is an error. */
  check?: string;
  students: number[];
}

type Cause = [key: string, example: Failure, check?: string];

/** Gathers one exercise's failures, so that like is counted with like. */
export class Mistakes {
  private readonly byCause = new Map<string, Mistake & { order: number }>();

  add(student: number, marked: Marked): void {
    if (marked.verdict.status !== 'failed') return;
    causesOf(marked).forEach(([cause, example, check], order) => {
      const known = this.byCause.get(cause);
      if (known?.students.includes(student)) return;
      const students = [...(known?.students ?? []), student];
      students.sort((a, b) => a - b);
      // The report must not depend on which worker finished first.
      const first =
        known && students[0] !== student ? known : { example, check, order };
      this.byCause.set(cause, { ...first, students });
    });
  }

  /** Failures that always come together are one mistake. */
  commonest(): Mistake[] {
    const all = [...this.byCause.values()].sort(
      (a, b) =>
        b.students.length - a.students.length ||
        a.students[0] - b.students[0] ||
        a.order - b.order,
    );
    const groups = all.map(({ students }) => students.join());
    return all.filter((_, at) => groups.indexOf(groups[at]) === at);
  }
}

function causesOf({ exercise, verdict, files }: Marked): Cause[] {
  const causes: Cause[] = [];
  // Later type errors often follow from the first.
  const [typeError] = verdict.typeErrors;
  if (typeError) {
    const { code, message, plain: advice } = typeError;
    const headline = `Type error: ${message.split('\n')[0]}`;
    // TypeScript numbers its many kinds of syntax error from 1000.
    const isSyntax = code >= 1000 && code < 2000;
    causes.push([
      isSyntax ? 'syntax' : `${code || message}`,
      { headline, advice },
    ]);
    if (isSyntax) return causes;
  }
  if (verdict.error) {
    const headline = verdict.error.message;
    if (!typeError || verdict.error.kind !== 'throw') {
      causes.push([headline, { headline }]);
    }
  }
  // An invented piece has a name of the student's choosing.
  const code = Object.values(files).join('\n');
  const invented = new Set(verdict.shapes && code.match(/(?<=class )\w+/g));
  for (const { name, failure } of verdict.checks) {
    // A missing method is a type error, and then it throws: one mistake.
    if (!failure || (typeError && / threw /.test(failure.headline))) continue;
    if (exercise.points === 0) {
      causes.push(...wrongPredictions(failure));
      continue;
    }
    const headline = failure.headline.replace(/ \(direction: \w+\)/, '');
    const cause = headline.replace(/\w+/g, (word) =>
      invented.has(word) || /^([IJLOSTZ]|\d+)$/.test(word) ? '' : word,
    );
    causes.push([cause, { ...failure, headline }, name]);
  }
  return causes;
}

/** One message lists them all, a line each, and each is a mistake apart. */
function wrongPredictions({ headline: text }: Failure): Cause[] {
  const isUnfinished = text.startsWith('Still to predict');
  const lines = isUnfinished
    ? ['Not every prediction is made']
    : text.split('\n');
  return lines.map((headline) => [headline, { headline }]);
}
