import { CheckerClient } from '../../../src/checker/CheckerClient';
import { selectExercises } from '../../../src/course/selection';
import { readHandIn, writeHandIn } from '../../../src/course/handIn';
import {
  allWork,
  handInFileName,
  offersIn,
} from '../../../src/apps/lab/handIns';
import { Lab } from '../../../src/apps/lab/Lab';
import { course, exercise } from '../../checker/support/course';
import { FakeStorage, openTab } from '../shared/support/storage';

const [kite, own] = [exercise(5), exercise(16)];

function labWith(list: string, text?: string, changedAt?: number) {
  const notebook = openTab(new FakeStorage());
  if (text) notebook.edit(kite.id, { 'Kite.ts': text }, changedAt);
  const checker = new CheckerClient(selectExercises(course, list), jest.fn());
  return new Lab(checker, notebook);
}

const handInOf = (lab: Lab) =>
  readHandIn(
    writeHandIn({ name: 'Zoë', savedAt: 9000, exercises: allWork(lab) }),
  );

test('a hand-in has untouched exercises, and work from another site', () => {
  expect(handInOf(labWith('16', 'mine', 5)).exercises).toEqual({
    [kite.id]: { files: { 'Kite.ts': 'mine' }, changedAt: 5 },
    [own.id]: { files: own.starter, changedAt: 0 },
  });
});

test.each([
  ['nothing', undefined, undefined, [true]],
  ['older work', 'mine', 4, [true]],
  ['newer work', 'mine', 6, [false]],
  ['other work of the same moment', 'mine', 5, [false]],
  ['the same text', 'theirs', 6, []],
  ['a later reset', kite.starter['Kite.ts'], 6, [true]],
])('loading over %s', (_, text, changedAt, advised) => {
  const handIn = handInOf(labWith('5,16', 'theirs', 5));
  const offers = offersIn(handIn, labWith('5,16', text, changedAt));
  expect(offers.map(({ isAdvised }) => isAdvised)).toEqual(advised);
});

test('a starter is never offered in place of work, however new', () => {
  const handIn = handInOf(labWith('5', kite.starter['Kite.ts'], 9));
  expect(offersIn(handIn, labWith('5', 'mine', 1))).toEqual([]);
});

test('work for an exercise that this site lacks is offered too', () => {
  const offers = offersIn(handInOf(labWith('5', 'theirs', 5)), labWith('16'));
  expect(offers.map(({ id }) => id)).toEqual([kite.id]);
});

test.each([
  ['Zoë Adams', 'hand-in-Zoë-Adams.zip'],
  ['李 明', 'hand-in-李-明.zip'],
  ['../a:b*"', 'hand-in-a-b.zip'],
  ['?', 'hand-in.zip'],
  ['x'.repeat(100), `hand-in-${'x'.repeat(52)}.zip`],
])('the file for %s', (name, file) => {
  expect(handInFileName(name)).toBe(file);
});
