import { expect, expectEqual, ScorerMaker } from './helpers';

export function testStartsAtZero(newScorer: ScorerMaker): void {
  const scorer = newScorer();
  expectEqual(scorer.total(), 0);
}

// TODO: test each of the five promises, until no faulty scorer gets through.

// WHY: Game gives 100 points for one line. Why should no test expect that?
// ANSWER:
