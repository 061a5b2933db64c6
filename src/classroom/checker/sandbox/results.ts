// Runs inside the sandbox: makes plain data of whatever a check did.
import type { Report, Thrown } from './messages';
import { show } from './show';
import { Failed, NotChecked } from './Work';
import type { Check, Work } from './Work';

const longestText = 500;

export function resultOf(check: Check, work: Work): Report {
  try {
    check.run(work);
    return { type: 'check' };
  } catch (error) {
    if (error instanceof NotChecked) return { type: 'skipped' };
    if (!(error instanceof Failed)) {
      const thrown = describe(error);
      const headline = `The code threw ${thrown.text}`;
      return { type: 'check', failure: { headline, kind: 'threw' }, thrown };
    }
    const { headline, picture, advice, place, scene, cause } = error.failure;
    const { mistake, kind, behaviour, suspects } = error.failure;
    return {
      type: 'check',
      failure: {
        headline: String(headline).slice(0, longestText),
        mistake: mistake && String(mistake).slice(0, longestText),
        kind: cause === undefined ? kind : 'threw',
        behaviour: behaviour && String(behaviour),
        suspects: suspects?.map(String),
        picture: picture?.map(({ title, rows }) => ({
          title: String(title),
          rows: rows.map(String),
        })),
        advice: advice && String(advice).slice(0, longestText),
        place: place && { file: String(place.file), line: Number(place.line) },
        scene,
      },
      thrown: cause === undefined ? undefined : describe(cause),
    };
  }
}

export function describe(error: unknown): Thrown {
  try {
    const stack = error instanceof Error ? String(error.stack) : '';
    return {
      text: show(error).slice(0, longestText),
      stack: stack.slice(0, 4000),
    };
  } catch {
    return { text: 'something that cannot be shown', stack: '' };
  }
}
