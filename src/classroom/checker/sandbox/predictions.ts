// The checks that the prediction exercises share.
import type { Prediction } from '../Course';
import { show } from './show';
import { must, NotChecked } from './Work';
import type { Checks, Work } from './Work';

/** What really happens, for each key of the answer's `predictions`. */
export interface Truths {
  questions?: Prediction[];
  /** By the name of the check that compares them. */
  groups: Record<string, (work: Work) => Record<string, unknown>>;
  /** The evidence, shown once every prediction is made. */
  trace(work: Work): string;
}

const forms: Record<string, string> = {
  string: 'a name, in quotes',
  boolean: 'true or false, with no quotes',
  number: 'a number, with no quotes',
};

export function predictionChecks({ questions, groups, trace }: Truths): Checks {
  const predictions = (work: Work): Record<string, unknown> =>
    work.get('predictions.ts', 'predictions');
  const open = (work: Work): string[] =>
    Object.values(groups)
      .flatMap((truths) => Object.keys(work.once(truths)))
      .filter((key) => (predictions(work)[key] ?? '?') === '?');

  // Nothing is marked right or wrong until the student has committed to all.
  const allAreMade = (work: Work): void => {
    must(
      open(work).length === 0,
      ['Still to predict:', ...open(work)].join('\n  '),
      'Predict every one. Then you will see what really happens.',
    );
  };
  const compare = (work: Work, truths: Record<string, unknown>): void => {
    const isThere = work.exportsOf('predictions.ts').predictions;
    if (!isThere || open(work).length > 0) throw new NotChecked();
    const mine = predictions(work);
    const wrong = Object.keys(truths).filter(
      (key) => trimmed(mine[key]) !== truths[key],
    );
    // "1 is not '1'" would read as a contradiction.
    for (const key of wrong) {
      const kind = typeof truths[key];
      must(
        typeof mine[key] === kind || !forms[kind],
        `${key}: ${show(mine[key], 1)} is the wrong kind of answer`,
        `Write ${forms[kind]}.`,
      );
    }
    must(
      wrong.length === 0,
      wrong.map((key) => `${key} is not ${show(mine[key], 1)}`).join('\n'),
      'Read "What really happens", find out why, and correct your prediction.',
    );
  };

  return {
    predictions: questions,
    // A name with no quotes is not fixed by importing the class.
    unmended: questions?.flatMap(({ choices }) => choices.map(String)),
    reveal: (work) => (open(work).length === 0 ? trace(work) : undefined),
    checks: [
      { name: 'every prediction is made', run: allAreMade },
      ...Object.entries(groups).map(([name, truths]) => ({
        name,
        run: (work: Work) => compare(work, work.once(truths)),
      })),
    ],
  };
}

function trimmed(choice: unknown): unknown {
  return typeof choice === 'string' ? choice.trim() : choice;
}
