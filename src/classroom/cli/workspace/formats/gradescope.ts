import { marksFor } from '../../../checker/marks';
import { printable, verdictText } from '../../../checker/verdictText';
import { jsonText } from '../../../coursework/stored';
import type { Result } from './Result';

/** A results.json with one test for each exercise, marked as `grade` does. */
export function gradescopeText(results: Result[]): string {
  const tests = results.map(({ exercise, verdict }) => {
    const untouched = verdict.status === 'untouched';
    const why = `Why: ${exercise.why}\nAnswer: ${verdict.why || '(none)'}`;
    return {
      name: exercise.title,
      number: exercise.label,
      // A project is the teacher's to mark.
      ...(!exercise.isProject && {
        score: marksFor(exercise, verdict),
        max_score: exercise.points,
      }),
      status: verdict.status === 'passed' ? 'passed' : 'failed',
      output:
        (untouched ? "This is still the starter's code.\n\n" : '') +
        verdictText(verdict) +
        (exercise.why && `\n\n${printable(why)}`),
      // In other formats, the brackets of Array<Square> are read as a tag.
      output_format: 'text',
      visibility: 'visible',
    };
  });
  return jsonText({ tests });
}

/** For a submission in which no answers can be found. */
export function gradescopeRefusal(reason: string): string {
  const output = printable(reason);
  return jsonText({ score: 0, output, output_format: 'text' });
}
