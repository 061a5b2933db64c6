import { expect, expectEqual, ScorerMaker } from './helpers';

export function testStartsAtZero(newScorer: ScorerMaker): void {
  const scorer = newScorer();
  expectEqual(scorer.total(), 0);
}

export function testOnlyClearsEarn(newScorer: ScorerMaker): void {
  const scorer = newScorer();
  for (const lines of [1, 2, 3, 4]) {
    expect(scorer.record(lines) > 0, 'a clear earns points');
    expectEqual(scorer.record(0), 0);
  }
}

export function testTotalIsTheSum(newScorer: ScorerMaker): void {
  const scorer = newScorer();
  let sum = 0;
  for (const lines of [1, 2, 4, 0, 3]) {
    sum += scorer.record(lines);
    expectEqual(scorer.total(), sum);
  }
}

export function testAskingChangesNothing(newScorer: ScorerMaker): void {
  const scorer = newScorer();
  scorer.record(2);
  expectEqual(scorer.total(), scorer.total());
}

export function testMoreLinesEarnNoLess(newScorer: ScorerMaker): void {
  for (const lines of [1, 2, 3]) {
    const fewer = newScorer().record(lines);
    const more = newScorer().record(lines + 1);
    expect(more >= fewer, 'more lines earn no less');
  }
}

export function testResetMakesItNew(newScorer: ScorerMaker): void {
  const scorer = newScorer();
  const whenNew = scorer.record(2);
  scorer.reset();
  expectEqual(scorer.total(), 0);
  expectEqual(scorer.record(2), whenNew);
}

export function testScorersShareNothing(newScorer: ScorerMaker): void {
  const mine = newScorer();
  const yours = newScorer();
  mine.record(3);
  expectEqual(yours.total(), 0);
}

// WHY: Game gives 100 points for one line. Why should no test expect that?
// ANSWER: The contract does not promise it, so a right scorer may give 1 or 40.
// A test that asks for more than the contract turns away scorers that could be
// substituted perfectly well.
