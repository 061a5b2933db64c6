// The scorers that an answer's tests are run on.
import type { ScorerMaker } from './starter/helpers';

/** `streak` is how many clears in a row came just before this one. */
type Points = (lines: number, streak: number) => number;

/** A right way to score, and what sets it apart from the others. */
export interface Scheme {
  title: string;
  points: Points;
}

const classic: Scheme = {
  title: 'scores as Game does',
  points: (lines) => [0, 100, 300, 500, 800][lines],
};
const flat: Scheme = {
  title: 'gives 1 point for any clear',
  points: () => 1,
};
const rising: Scheme = {
  title: 'gives more for each clear in a row',
  points: (lines, streak) => 40 * lines + 25 * streak,
};
const tiring: Scheme = {
  title: 'gives less for each clear in a row',
  points: (lines, streak) => Math.max(7 * lines * lines - 15 * streak, 3),
};

export const schemes = [classic, flat, rising, tiring];

const nudges = {
  edges: 'Do you try each promise with every number of lines that it covers?',
  history:
    'What came before can matter. Do you try each promise on a scorer that has just cleared lines, more than once?',
  words:
    'Read the promises again, a sentence at a time. Has every sentence a test that could fail?',
  after:
    'A call can look right, and leave something wrong behind. Do you go on using the scorer afterwards?',
};

/** Each is a right scorer with one change. The order gives nothing away. */
export const faults = {
  resetKeepsTotal: { scheme: classic, nudge: nudges.words },
  fourEarnLess: { scheme: classic, nudge: nudges.edges },
  totalLacksBonus: { scheme: rising, nudge: nudges.history },
  oneEarnsNothing: { scheme: tiring, nudge: nudges.edges },
  totalIsShared: { scheme: flat, nudge: nudges.words },
  resetKeepsStreak: { scheme: rising, nudge: nudges.after },
  missEarnsBonus: { scheme: rising, nudge: nudges.history },
  askingEmptiesTotal: { scheme: tiring, nudge: nudges.after },
};

export type Fault = keyof typeof faults;

/**
 * Makes scorers with one fault, or with none. They all look alike from
 * outside, so that only their behaviour can tell them apart.
 */
export function scorerMaker({ points }: Scheme, fault?: Fault): ScorerMaker {
  const shared = { total: 0 };
  return () => {
    const kept = fault === 'totalIsShared' ? shared : { total: 0 };
    let streak = 0;

    function pointsFor(lines: number): number {
      if (lines === 0) return fault === 'missEarnsBonus' ? 25 * streak : 0;
      if (lines === 1 && fault === 'oneEarnsNothing') return 0;
      if (lines === 4 && fault === 'fourEarnLess') return points(3, 0) - 100;
      return points(lines, streak);
    }

    return {
      record(lines) {
        if (![0, 1, 2, 3, 4].includes(lines)) {
          throw new Error(`The contract says nothing of record(${lines}).`);
        }
        const earned = pointsFor(lines);
        kept.total += fault === 'totalLacksBonus' ? points(lines, 0) : earned;
        streak = lines > 0 ? streak + 1 : 0;
        return earned;
      },
      total() {
        const { total } = kept;
        if (fault === 'askingEmptiesTotal') kept.total = 0;
        return total;
      },
      reset() {
        if (fault !== 'resetKeepsTotal') kept.total = 0;
        if (fault !== 'resetKeepsStreak') streak = 0;
      },
    };
  };
}
