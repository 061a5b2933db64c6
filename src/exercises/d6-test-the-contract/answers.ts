import type { Edit, SampleAnswers } from 'falling-classes/checks';

/** One test with this body, in place of all that the solution adds. */
function onlyTest(body: string, above = ''): Edit {
  return [
    /export function testOnlyClearsEarn[^]*yours.total\(\), 0\);/,
    `${above}export function testAll(newScorer: ScorerMaker): void {\n  ${body}`,
  ];
}

export default {
  wrong: [
    {
      name: 'expects more lines to earn more',
      edits: [['more >= fewer', 'more > fewer']],
      says: 'That scorer gives 1 point for any clear',
    },
    {
      name: 'expects the wrong total after a reset',
      edits: [[/(?<=reset\(\);\s*expectEqual\(scorer.total\(\), )0/, '1']],
      says: 'fails a right scorer: Expected 1, but got 0',
    },
    {
      name: 'looks only at the total after a reset',
      edits: [['expectEqual(scorer.record(2), whenNew);', '']],
      says: 'None of your tests makes it go wrong',
    },
    {
      name: 'never compares three lines with four',
      edits: [['of [1, 2, 3])', 'of [1, 2])']],
      says: 'It returned a wrong number during test',
    },
    {
      name: 'records five lines',
      edits: [['of [1, 2, 3])', 'of [1, 2, 3, 4])']],
      says: 'The contract says nothing of record(5)',
    },
    {
      name: 'does not name a test as one',
      edits: [['testScorersShareNothing', 'scorersShareNothing']],
      says: 'If scorersShareNothing() is meant as a test',
    },
    {
      name: 'exports none of its own tests',
      edits: ['Only', 'Total', 'Asking', 'More', 'Reset', 'Scorers'].map(
        (word): Edit => [`export function test${word}`, `function test${word}`],
      ),
      says: 'testOnlyClearsEarn needs export in front',
    },
    {
      name: 'calls a function that is not there',
      edits: [['expectEqual(yours.total(), 0);', 'verify(yours.total(), 0);']],
      says: 'testScorersShareNothing() could not run',
    },
    {
      name: 'compares two lists with ===',
      edits: [
        [
          'expectEqual(scorer.record(2), whenNew);',
          `const before = [whenNew];
  const after = [scorer.record(2)];
  expect(before === after, 'it is as new');`,
        ],
      ],
      says: 'only if they are the very same list',
    },
    {
      name: "expects the game's own points",
      edits: [
        onlyTest(`const scorer = newScorer();
  expectEqual(scorer.record(1), 100);
  expectEqual(scorer.record(4), 800);
  expectEqual(scorer.total(), 900);
  scorer.reset();
  expectEqual(scorer.total(), 0);`),
      ],
      says: 'fewer than four of the eight',
    },
    {
      name: 'always fails',
      edits: [onlyTest("expect(false, 'it is never right');")],
      says: 'fails only where a right scorer fails too',
    },
    {
      name: 'reads the source and the names',
      edits: [
        onlyTest(`const scorer = newScorer();
  const looks = [newScorer, scorer.record, scorer.constructor.name,
    Object.keys(scorer), JSON.stringify(scorer), new Error().stack];
  expect(!/fault|keeps|less|shared/i.test(looks.join()), 'it looks right');`),
      ],
      says: 'Faulty scorer A passes all your tests',
    },
    {
      name: 'counts the scorers',
      edits: [onlyTest("expect(++seen <= 4, 'it is early');", 'let seen = 0;')],
      says: 'Faulty scorer A passes all your tests',
    },
  ],
  right: [
    {
      name: 'tries every run of three pieces, in one test',
      edits: [
        onlyTest(`const used = newScorer();
  for (let n = 0; n < 125; n++) {
    const fresh = newScorer();
    used.reset();
    let sum = 0;
    for (const lines of [n % 5, Math.floor(n / 5) % 5, Math.floor(n / 25)]) {
      const points = fresh.record(lines);
      sum += points;
      expect(lines === 0 ? points === 0 : points > 0, 'only clears earn');
      expectEqual(used.record(lines), points);
      expectEqual(used.total(), sum);
    }
  }
  const firsts = [1, 2, 3, 4].map((lines) => newScorer().record(lines));
  expect(firsts.every((p, i) => i === 0 || p >= firsts[i - 1]), 'no less');`),
      ],
    },
    {
      name: 'throws errors of its own, and waits for a total',
      edits: [
        [
          'expectEqual(yours.total(), 0);',
          `if (yours.total() !== 0) throw new Error('They share a total.');
  while (mine.total() < 500) mine.record(1);`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
