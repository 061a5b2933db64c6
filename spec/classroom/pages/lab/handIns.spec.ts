import {
  allWork,
  handInAmong,
} from '../../../../src/classroom/pages/lab/handIns';
import { Lab } from '../../../../src/classroom/pages/lab/Lab';
import { CheckerClient } from '../../../../src/classroom/checker/worker/CheckerClient';
import { handInFiles } from '../../../../src/classroom/coursework/handIn';
import { course, exercise } from '../../checker/support/course';
import { FakeStorage, openTab } from '../shared/support/storage';

const [kite, own] = [exercise(5), exercise(16)];

test('a hand-in has untouched exercises and work from another site, but no practice', () => {
  const notebook = openTab(new FakeStorage());
  notebook.edit(kite.id, { 'Kite.ts': 'mine' }, 5);
  notebook.edit('90-practice-finish-1-7', { 'Hook.ts': 'mine' }, 6);
  const lab = new Lab(new CheckerClient(course, jest.fn()), notebook, [own]);
  expect(allWork(lab)).toEqual({
    [kite.id]: { files: { 'Kite.ts': 'mine' }, changedAt: 5 },
    [own.id]: { files: own.starter, changedAt: 0 },
  });
});

describe('files that are chosen without their folders', () => {
  const exercises = Object.fromEntries(
    course.exercises.map(({ id, answers }) => [
      id,
      { files: answers!.solution, changedAt: 5 },
    ]),
  );
  const handIn = { name: 'Zoë', savedAt: 9000, exercises };
  const texts = Object.entries(handInFiles(handIn));
  const load = (some: string[][]) =>
    handInAmong(
      some.map(([path, text]) => ({
        path: path.replace(/.*\//, ''),
        size: text.length,
        read: async () => new TextEncoder().encode(text),
      })),
      course.exercises,
    );

  test('each find their exercise, the two of one name too', async () => {
    expect(await load(texts)).toEqual(handIn);
  });

  test('are refused where that would be a guess, or there are no answers', async () => {
    const manifest = texts.filter(([path]) => path === 'hand-in.json');
    await expect(load([...manifest, ['predictions.ts', '']])).rejects.toThrow(
      'not clear which exercise predictions.ts is for',
    );
    await expect(load(manifest)).rejects.toThrow('Choose the whole folder');
  });
});
