import { expect, test } from './testing';

test('a new scorer has no points', (newScorer) => {
  const scorer = newScorer();
  expect(scorer.total()).toBe(0);
});

// TODO: test each of the five promises, until no faulty scorer gets through.

// WHY: Game gives 100 points for one line. Why may your tests not expect that?
// ANSWER:
