import { pairAnswers } from '../../../src/classroom/coursework/merge';
import { exercise } from '../checker/support/course';

const kite = exercise(5);
const starter = kite.starter['Kite.ts'];
const answer = (text: string, changedAt: number) => ({
  files: { 'Kite.ts': text },
  changedAt,
});
const handInOf = (text: string, changedAt: number) => ({
  name: 'Zoë',
  savedAt: 9000,
  exercises: { [kite.id]: answer(text, changedAt) },
});

test.each([
  ['nothing', undefined, 'newer'],
  ['older work', answer('mine', 4), 'newer'],
  ['newer work', answer('mine', 6), 'older'],
  ['other work of the same moment', answer('mine', 5), 'older'],
  ['the same text', answer('theirs', 6), 'same'],
  ['a later reset', answer(starter, 6), 'newer'],
])('loading over %s', (_, mine, age) => {
  const pairs = pairAnswers(handInOf('theirs', 5), [kite], () => mine);
  expect(pairs.map((pair) => pair.age)).toEqual([age]);
});

test('a starter is never offered in place of work, however new', () => {
  expect(
    pairAnswers(handInOf(starter, 9), [kite], () => answer('mine', 1)),
  ).toEqual([]);
});

test('work on an exercise that is not here is offered, if it was begun', () => {
  const offered = (changedAt: number) =>
    pairAnswers(handInOf('theirs', changedAt), [], () => undefined).map(
      ({ id }) => id,
    );
  expect([offered(5), offered(0)]).toEqual([[kite.id], []]);
});
