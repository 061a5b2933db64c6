import {
  handInAmong,
  incomingAnswers,
  labContent,
  loadAnswers,
} from '../../../../src/classroom/pages/lab/handIns';
import { Lab } from '../../../../src/classroom/pages/lab/Lab';
import { CheckerClient } from '../../../../src/classroom/checker/worker/CheckerClient';
import { exerciseAssignment } from '../../../../src/classroom/coursework/Assignment';
import { course, exercise } from '../../checker/support/course';
import { FakeBrowser, useStillClock } from '../shared/support/storage';

const [kite, own] = [exercise(5), exercise(16)];

useStillClock();

async function labOf(exercises, browser = new FakeBrowser()) {
  const checker = new CheckerClient({ ...course, exercises }, jest.fn());
  return new Lab(checker, await browser.openAs('Zoë'));
}

test('a hand-in has untouched exercises and work from another site, but no practice', async () => {
  const lab = await labOf([own]);
  const answer = { files: { 'Kite.ts': 'mine' }, changedAt: 5 };
  lab.answers.replace(kite, answer, '');
  lab.answers.replace({ ...kite, id: '90-practice-finish-1-7' }, answer, '');
  expect(labContent(lab).exercises).toEqual({
    [kite.id]: answer,
    [own.id]: { files: own.starter, changedAt: 0 },
  });
});

test('an old hand-in is known to be older than the work done since in another lab', async () => {
  const lab = await labOf([own]);
  lab.answers.edit(kite, { 'Kite.ts': 'Monday' });
  const handIn = { ...labContent(lab), name: 'Zoë', savedAt: 9 };
  expect(incomingAnswers(lab, handIn)).toEqual([]);
  lab.answers.edit(kite, { 'Kite.ts': 'Tuesday' });
  expect(incomingAnswers(lab, handIn)).toMatchObject([{ age: 'older' }]);
});

describe('two exercises with one id', () => {
  const other = { ...kite, starter: { 'Kite.ts': 'export class Kite {}' } };

  test('never show, hand in or overwrite each other’s work', async () => {
    const browser = new FakeBrowser();
    const first = await labOf([kite], browser);
    first.edit({ 'Kite.ts': 'first' }, 'type');
    const second = await labOf([other], browser);
    expect(labContent(second).exercises[kite.id].files).toEqual(other.starter);
    expect(second.answers.onOtherStarter(other)?.starter).toEqual(kite.starter);
    second.edit({ 'Kite.ts': 'second' }, 'type');
    expect((await labOf([kite], browser)).files).toEqual({
      'Kite.ts': 'first',
    });
  });

  test('are told apart by a comment only if they are teachers’', async () => {
    const shownAfterRewording = async (id: string) => {
      const [two, three] = ['two', 'three'].map((rows) => ({
        ...kite,
        id,
        starter: { 'T.ts': `class T {} // TODO: fall ${rows} rows` },
      }));
      const browser = new FakeBrowser();
      (await labOf([two], browser)).edit({ 'T.ts': 'mine' }, 'type');
      return (await labOf([three], browser)).files['T.ts'];
    };
    expect(await shownAfterRewording('17-heavy-t')).toContain('three rows');
    expect(await shownAfterRewording(kite.id)).toBe('mine');
  });

  test('stay apart when a hand-in is loaded', async () => {
    const lab = await labOf([other]);
    const answer = { files: { 'Kite.ts': 'first' }, changedAt: 5 };
    const handIn = {
      ...{ name: 'Zoë', savedAt: 9, exercises: { [kite.id]: answer } },
      assignment: exerciseAssignment('', [kite]),
    };
    loadAnswers(lab, incomingAnswers(lab, handIn));
    expect(lab.files).toEqual(other.starter);
    expect(lab.answers.files(kite)).toEqual(answer.files);
  });
});

test.each([
  [['hand-in.json']],
  [['hand-in.json', 'Kite.ts']],
  [['a.zip', 'b.zip']],
])('loading %j asks for one hand-in, or its folder', async (paths) => {
  const files = paths.map((path) => ({ path, size: 1, read: jest.fn() }));
  await expect(handInAmong(files)).rejects.toThrow('its whole folder');
});
