import { Checker } from '../../../../src/classroom/checker/Checker';
import type { Files } from '../../../../src/classroom/checker/Course';
import { marksFor } from '../../../../src/classroom/checker/marks';
import { Dice } from '../../../../src/game/Dice';
import { typosIn } from '../../../bench/typos';
import { course, solvable } from '../support/course';

/** One typo in this many is tried. ONE_IN=1 tries them all. */
const oneIn = Number(process.env.ONE_IN ?? 12);

let checker: Checker;
beforeAll(async () => {
  checker = await Checker.start(course);
});

const bare = (files: Files) => Object.values(files).join().replace(/\s/g, '');

test('of typos of one token, 95% keep at least half their point', async () => {
  const dice = new Dice(1);
  const tried: { kind: string; kept: boolean; restored?: boolean }[] = [];
  for (const exercise of course.exercises.filter(({ points }) => points > 0)) {
    const { solution } = exercise.answers!;
    for (const { kind, files } of typosIn(solution)) {
      if (dice.roll(oneIn) > 0) continue;
      const verdict = await checker.check(exercise, files);
      const { status, fix } = verdict;
      // It did no harm, and would only flatter the figure.
      if (status === 'passed') continue;
      tried.push({
        kind,
        kept: marksFor(exercise, verdict) >= 0.5,
        restored: fix && bare({ ...files, ...fix.files }) === bare(solution),
      });
    }
  }

  const kinds = [...new Set(tried.map(({ kind }) => kind)), 'all'];
  const rows = kinds.map((kind) => {
    const some = tried.filter((each) => [each.kind, 'all'].includes(kind));
    return {
      kind,
      typos: some.length,
      kept: some.filter(({ kept }) => kept).length,
      fixed: some.filter(({ restored }) => restored !== undefined).length,
      restored: some.filter(({ restored }) => restored).length,
    };
  });
  console.table(rows);
  const { typos, kept, fixed, restored } = rows.at(-1)!;
  expect(kept / typos).toBeGreaterThan(0.95);
  expect(restored / fixed).toBeGreaterThan(0.95);
});

test('a typo never lifts a wrong answer above its own marks', async () => {
  const dice = new Dice(2);
  const lifted: string[] = [];
  for (const exercise of solvable) {
    const { starter, answers } = exercise;
    for (const files of [starter, ...answers!.wrong.map((w) => w.files)]) {
      const own = marksFor(exercise, await checker.check(exercise, files));
      const typos = typosIn(files);
      const typo = typos[dice.roll(typos.length)];
      const verdict = await checker.check(exercise, typo.files);
      if (verdict.fix && marksFor(exercise, verdict) > own) {
        lifted.push(`${exercise.id}: ${typo.line}`);
      }
    }
  }
  expect(lifted).toEqual([]);
});
