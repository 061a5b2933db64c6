import type { SampleAnswers } from 'falling-classes/checks';

const added = /test\('only a clear[^]*yours.total\(\)\).toBe\(0\);\s*\}\);/;

export default {
  wrong: [
    {
      name: 'expects more lines to earn more',
      edits: [['toBeGreaterThanOrEqual(fewer)', 'toBeGreaterThan(fewer)']],
      says: 'fails a right scorer: expected more than 1, but got 1',
    },
    {
      name: 'looks only at the total after a reset',
      edits: [['expect(scorer.record(2)).toBe(whenNew);', '']],
      says: 'None of your tests makes it go wrong',
    },
    {
      name: 'never compares three lines with four',
      edits: [['of [1, 2, 3])', 'of [1, 2])']],
      says: "It returned a wrong number during 'only a clear earns points'",
    },
    {
      name: 'records five lines',
      edits: [['of [1, 2, 3])', 'of [1, 2, 3, 4])']],
      says: 'the contract promises nothing for record(5)',
    },
    {
      name: "expects the game's own points",
      edits: [
        [
          added,
          `test('it scores as Game does', (newScorer) => {
  const scorer = newScorer();
  expect(scorer.record(1)).toBe(100);
  expect(scorer.record(4)).toBe(800);
  expect(scorer.total()).toBe(900);
  scorer.reset();
  expect(scorer.total()).toBe(0);
});`,
        ],
      ],
      says: 'That scorer gives 1 point for any clear',
    },
    {
      name: 'always fails',
      edits: [[added, "test('no', () => expect(1).toBe(2));"]],
      says: 'fails only where a right scorer fails too',
    },
    {
      name: 'reads the source and the names',
      edits: [
        [
          added,
          `test('it looks right', (newScorer) => {
  const scorer = newScorer();
  const looks = [newScorer, scorer.record, scorer.constructor.name,
    Object.keys(scorer), JSON.stringify(scorer), new Error().stack];
  expect(/fault|keeps|less|shared/i.test(looks.join())).toBe(false);
});`,
        ],
      ],
      says: 'Faulty scorer A passes all your tests',
    },
    {
      name: 'counts the scorers',
      edits: [
        [
          added,
          "let seen = 0;\ntest('early', () => expect(++seen <= 4).toBe(true));",
        ],
      ],
      says: 'Faulty scorer A passes all your tests',
    },
  ],
  right: [
    {
      name: 'tries every run of three pieces, in one test',
      edits: [
        [
          added,
          `test('the whole contract', (newScorer) => {
  const used = newScorer();
  for (let n = 0; n < 125; n++) {
    const fresh = newScorer();
    used.reset();
    let sum = 0;
    for (const lines of [n % 5, Math.floor(n / 5) % 5, Math.floor(n / 25)]) {
      const points = fresh.record(lines);
      sum += points;
      expect(lines === 0 ? points === 0 : points > 0).toBe(true);
      expect(used.record(lines)).toBe(points);
      expect(used.total()).toBe(sum);
    }
  }
  const firsts = [1, 2, 3, 4].map((lines) => newScorer().record(lines));
  expect(firsts.every((p, i) => i === 0 || p >= firsts[i - 1])).toBe(true);
});`,
        ],
      ],
    },
    {
      name: 'throws errors of its own, and waits for a total',
      edits: [
        [
          'expect(yours.total()).toBe(0);',
          `if (yours.total() !== 0) throw new Error('they share');
  while (mine.total() < 500) mine.record(1);`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
