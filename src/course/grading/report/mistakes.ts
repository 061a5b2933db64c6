import type { Failure } from '../../../checker/Failure';
import type { Marked } from '../Row';

export interface Mistake {
  /** As it was for the first student in the list. */
  example: Failure;
  students: number[];
}

/** Gathers one exercise's failures, so that like is counted with like. */
export class Mistakes {
  private readonly byCause = new Map<string, Mistake & { order: number }>();

  add(student: number, marked: Marked): void {
    if (marked.verdict.status !== 'failed') return;
    causesOf(marked).forEach(([cause, example], order) => {
      const known = this.byCause.get(cause);
      if (known?.students.includes(student)) return;
      const students = [...(known?.students ?? []), student];
      students.sort((a, b) => a - b);
      // The report must not depend on which worker finished first.
      const first =
        known && students[0] !== student ? known : { example, order };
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

function causesOf({ verdict, files }: Marked): [string, Failure][] {
  const causes: [string, Failure][] = [];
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
  const failures = verdict.checks.flatMap(({ failure }) => failure ?? []);
  if (verdict.error) failures.push({ headline: verdict.error.message });
  // An invented piece has a name of the student's choosing.
  const classes =
    Object.values(files)
      .join('\n')
      .match(/(?<=class )\w+/g) ?? [];
  const invented = new Set(verdict.shapes ? classes : []);
  for (const failure of failures) {
    // A missing method is a type error, and then it throws: one mistake.
    if (typeError && / threw /.test(failure.headline)) continue;
    const headline = failure.headline.replace(/ \(direction: \w+\)/, '');
    const cause = headline.replace(/\w+/g, (word) =>
      invented.has(word) || /^([IJLOSTZ]|\d+)$/.test(word) ? '' : word,
    );
    causes.push([cause, { ...failure, headline }]);
  }
  return causes;
}
