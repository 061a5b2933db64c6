// seeds.sweep.ts proves that copying earns no more than `luckOf`.
import { paper } from '../../../../src/classroom/coursework/papers/version1/generator';
import { luckOf } from './support/seeds';

const papers = Array.from({ length: 301 }, (_, at) =>
  Object.values(paper('maple', `Student ${at}`)),
);
const mean = (numbers: number[]) =>
  numbers.reduce((sum, each) => sum + each) / numbers.length;
/** For each pair of neighbours, the luck on each question. */
const lucks = papers
  .slice(1)
  .map((theirs, at) => papers[at].map((mine, n) => luckOf(theirs[n], mine)));

// A guess among four choices earns a quarter. So does a guess at a move, which
// leaves out one square of four in each direction.
test('on no question does copying pay clearly better than guessing', () => {
  const means = papers[0].map((_, n) => mean(lucks.map((each) => each[n])));
  const standardError = Math.sqrt((0.25 * 0.75) / lucks.length);
  expect(Math.max(...means)).toBeLessThan(0.25 + 2 * standardError);
});

test('none of the 300 reaches half of a paper by copying', () => {
  expect(Math.max(...lucks.map(mean))).toBeLessThan(0.5);
});
