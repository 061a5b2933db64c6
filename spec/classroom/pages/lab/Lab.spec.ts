import { CheckerClient } from '../../../../src/classroom/checker/worker/CheckerClient';
import type { ThreadEvents } from '../../../../src/classroom/checker/worker/WorkerClient';
import type { Request } from '../../../../src/classroom/checker/worker/serve';
import {
  Lab,
  pauseMilliseconds,
} from '../../../../src/classroom/pages/lab/Lab';
import { course, exercise } from '../../checker/support/course';
import { FakeStorage, openTab } from '../shared/support/storage';

const [kite, own] = [exercise(5), exercise(16)];

/** A lab whose worker answers only when the test says so. */
async function openLab(storage = new FakeStorage()) {
  const asked: unknown[][] = [];
  let worker: ThreadEvents;
  const checker = new CheckerClient(course, (events) => {
    worker = events;
    const post = (request: Request) => {
      if ('start' in request) events.reply({ result: null });
      else asked.push(request.args);
    };
    return { post, terminate() {} };
  });
  const lab = new Lab(checker, openTab(storage));
  const answer = (status: string) => {
    worker.reply({ result: { status } });
    return wait(0);
  };
  const die = () => {
    worker.died('no reason');
    return wait(0);
  };
  lab.open(course.exercises.find(({ id }) => id === kite.id)!);
  await wait(0);
  return { lab, asked, answer, die };
}

const wait = (milliseconds: number) =>
  jest.advanceTimersByTimeAsync(milliseconds);
beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('an answer is checked once, when typing pauses', async () => {
  const { lab, asked, answer } = await openLab();
  await answer('untouched');
  for (const text of ['a', 'ab', 'abc']) {
    lab.type('Kite.ts', text);
    await wait(pauseMilliseconds - 1);
  }
  expect(asked).toHaveLength(1);
  await wait(1);
  expect(asked.slice(1)).toEqual([[kite.id, { 'Kite.ts': 'abc' }]]);
});

test('a verdict on older text is never taken for the present one', async () => {
  const { lab, answer } = await openLab();
  lab.type('Kite.ts', 'typed meanwhile');
  await wait(pauseMilliseconds);
  await answer('untouched');
  expect(lab.isJudged()).toBe(false);
  await answer('failed');
  expect([lab.isJudged(), lab.verdict()?.status]).toEqual([true, 'failed']);
});

test('saved work is checked again, after the open exercise', async () => {
  const storage = new FakeStorage();
  openTab(storage).edit(own.id, own.solution);
  const { asked, answer } = await openLab(storage);
  await answer('untouched');
  await answer('passed');
  expect(asked.map(([id]) => id)).toEqual([kite.id, own.id]);
});

test('a fault of the checker is no verdict, and can be tried again', async () => {
  const { lab, answer, die } = await openLab();
  await die();
  expect([lab.fault, lab.verdict()]).toEqual([
    'The checker stopped: no reason',
    undefined,
  ]);
  lab.checkNow();
  await wait(0);
  await answer('untouched');
  expect([lab.fault, lab.isJudged()]).toEqual([undefined, true]);
});
