import { expect, test } from './testing';

test('a new scorer has no points', (newScorer) => {
  const scorer = newScorer();
  expect(scorer.total()).toBe(0);
});

test('only a clear earns points', (newScorer) => {
  const scorer = newScorer();
  for (const lines of [1, 2, 3, 4]) {
    expect(scorer.record(lines)).toBeGreaterThan(0);
    expect(scorer.record(0)).toBe(0);
  }
});

test('the total is the sum, however often it is asked for', (newScorer) => {
  const scorer = newScorer();
  let sum = 0;
  for (const lines of [1, 2, 4, 0, 3]) {
    sum += scorer.record(lines);
    expect(scorer.total()).toBe(sum);
    expect(scorer.total()).toBe(sum);
  }
});

test('more lines never earn fewer points', (newScorer) => {
  for (const lines of [1, 2, 3]) {
    const fewer = newScorer().record(lines);
    const more = newScorer().record(lines + 1);
    expect(more).toBeGreaterThanOrEqual(fewer);
  }
});

test('after a reset it is as good as new', (newScorer) => {
  const scorer = newScorer();
  const whenNew = scorer.record(2);
  scorer.reset();
  expect(scorer.total()).toBe(0);
  expect(scorer.record(2)).toBe(whenNew);
});

test('two scorers share nothing', (newScorer) => {
  const mine = newScorer();
  const yours = newScorer();
  mine.record(3);
  expect(yours.total()).toBe(0);
});

// WHY: Game gives 100 points for one line. Why may your tests not expect that?
// ANSWER: The contract does not promise it, so a right scorer may give 1 or 40.
// A test that asks for more than the contract turns away scorers that could be
// substituted perfectly well.
