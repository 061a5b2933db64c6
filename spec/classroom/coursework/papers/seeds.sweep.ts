import {
  mutantDiff,
  withMutant,
} from '../../../../src/classroom/checker/comparison/Mutant';
import { mutantsOf } from '../../../../src/classroom/checker/comparison/mutants';
import { exerciseOf } from '../../../../src/classroom/coursework/papers/exercises';
import { draft } from '../../../../src/classroom/coursework/papers/version1/generator';
import { proveSeeds, useChecker } from './support/seeds';

/** After a change to a generator or the explorer, try SEEDS=1000 once. */
const seeds = Number(process.env.SEEDS ?? 80);
const checker = useChecker();

test.each(['predict', 'finish', 'fault'] as const)(
  `${seeds} seeds of %s are sound`,
  (family) => proveSeeds(family, seeds, checker),
);

// A limit that is one out is left aside: many amounts never land on it.
test('in Find the fault, to lose any part of a rule is to fail', async () => {
  const passed: string[] = [];
  for (let seed = 0; seed < 30; seed++) {
    const made = draft('fault', String(seed));
    const exercise = await exerciseOf('90-seed', made, checker);
    const losses = mutantsOf(made.solution).filter(
      ({ isDeletion, text }) => isDeletion || ['true', 'false'].includes(text),
    );
    for (const loss of losses) {
      const { status } = await checker.check(
        exercise,
        withMutant(made.solution, loss),
      );
      if (status === 'passed')
        passed.push(`${seed}: ${mutantDiff(made.solution, loss)}`);
    }
  }
  expect(passed).toEqual([]);
});
