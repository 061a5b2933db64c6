import { marksFor } from '../../../../src/classroom/checker/marks';
import {
  draftsOf,
  exercisesOf,
} from '../../../../src/classroom/coursework/papers/exercises';
import { copied, useChecker } from './support/seeds';

const checker = useChecker();
const paperOf = (seat) => ({ version: 1, seed: 'maple', name: `Seat ${seat}` });

test('a neighbour’s perfect answers earn under a third', async () => {
  const shares: number[] = [];
  for (let seat = 0; seat < 100; seat++) {
    const [mine, theirs] = [seat, seat + 1].map(paperOf).map(draftsOf);
    let total = 0;
    for (const exercise of await exercisesOf(paperOf(seat), checker)) {
      const answer = copied(theirs[exercise.id], mine[exercise.id]);
      total += marksFor(exercise, await checker.check(exercise, answer));
    }
    shares.push(total / 6);
  }
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const lucky = shares.filter((share) => share >= 1 / 3).length;
  console.log(
    `Mean ${mean.toFixed(3)}, most ${Math.max(...shares).toFixed(3)}. ` +
      `${lucky} of 100 reached a third.`,
  );
  expect(mean).toBeLessThan(1 / 6);
  expect(lucky).toBeLessThan(5);
});
