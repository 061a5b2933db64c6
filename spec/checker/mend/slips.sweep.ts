import { Checker } from '../../../src/checker/Checker';
import type { Files } from '../../../src/checker/curriculum';
import { marksFor } from '../../../src/checker/marks';
import { Dice } from '../../../src/game/Dice';
import { slipsIn } from '../../../src/tools/bench/slips';
import { course } from '../support/course';

/** One slip in this many is tried. ONE_IN=1 tries them all. */
const oneIn = Number(process.env.ONE_IN ?? 12);

let checker: Checker;
beforeAll(async () => {
  checker = await Checker.start(course);
});

const bare = (files: Files) => Object.values(files).join().replace(/\s/g, '');

test('of slips of one token, 95% keep at least half their point', async () => {
  const dice = new Dice(1);
  const tried: { kind: string; kept: boolean; restored?: boolean }[] = [];
  for (const exercise of course.exercises.filter(({ points }) => points > 0)) {
    const { solution } = exercise.answers!;
    for (const { kind, files } of slipsIn(solution)) {
      if (dice.roll(oneIn) > 0) continue;
      const verdict = await checker.check(exercise, files);
      const { status, mend } = verdict;
      // It did no harm, and would only flatter the figure.
      if (status === 'passed') continue;
      tried.push({
        kind,
        kept: marksFor(exercise, verdict) >= 0.5,
        restored: mend && bare({ ...files, ...mend.files }) === bare(solution),
      });
    }
  }

  const kinds = [...new Set(tried.map(({ kind }) => kind)), 'all'];
  const rows = kinds.map((kind) => {
    const some = tried.filter((each) => [each.kind, 'all'].includes(kind));
    return {
      kind,
      slips: some.length,
      kept: some.filter(({ kept }) => kept).length,
      mended: some.filter(({ restored }) => restored !== undefined).length,
      restored: some.filter(({ restored }) => restored).length,
    };
  });
  console.table(rows);
  const { slips, kept, mended, restored } = rows.at(-1)!;
  expect(kept / slips).toBeGreaterThan(0.95);
  expect(restored / mended).toBeGreaterThan(0.95);
});

test('a slip never lifts a wrong answer above its own marks', async () => {
  const dice = new Dice(2);
  const lifted: string[] = [];
  for (const exercise of course.exercises) {
    const { starter, answers } = exercise;
    for (const files of [starter, ...answers!.wrong.map((w) => w.files)]) {
      const own = marksFor(exercise, await checker.check(exercise, files));
      const slips = slipsIn(files);
      const slip = slips[dice.roll(slips.length)];
      const verdict = await checker.check(exercise, slip.files);
      if (verdict.mend && marksFor(exercise, verdict) > own) {
        lifted.push(`${exercise.id}: ${slip.line}`);
      }
    }
  }
  expect(lifted).toEqual([]);
});
