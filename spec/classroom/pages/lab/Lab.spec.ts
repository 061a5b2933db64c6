import { CheckerClient } from '../../../../src/classroom/checker/worker/CheckerClient';
import type { ThreadEvents } from '../../../../src/classroom/checker/worker/WorkerClient';
import type { Request } from '../../../../src/classroom/checker/worker/serve';
import { Lab } from '../../../../src/classroom/pages/lab/Lab';
import { SavedAnswers } from '../../../../src/classroom/pages/lab/SavedAnswers';
import { pauseMilliseconds } from '../../../../src/classroom/pages/lab/Verdicts';
import { course, exercise } from '../../checker/support/course';
import { FakeBrowser, useStillClock } from '../shared/support/storage';

const [kite, own] = [exercise(5), exercise(16)];

/** A lab whose worker answers only when the test says so. */
async function openLab(browser = new FakeBrowser()) {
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
  const lab = new Lab(checker, await browser.openAs('Ann'));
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
useStillClock();

test('an answer is checked once, when typing pauses', async () => {
  const { lab, asked, answer } = await openLab();
  await answer('untouched');
  for (const text of ['a', 'ab', 'abc']) {
    lab.edit({ 'Kite.ts': text }, 'type');
    await wait(pauseMilliseconds - 1);
  }
  expect(asked).toHaveLength(1);
  await wait(1);
  expect(asked.slice(1)).toEqual([[kite.id, { 'Kite.ts': 'abc' }]]);
});

test('a project with no errors is kept once in a quarter of an hour', async () => {
  const browser = new FakeBrowser();
  const { lab, answer } = await openLab(browser);
  await answer('untouched');
  lab.open(course.exercises.find(({ isProject }) => isProject)!);
  await wait(0);
  await answer('untouched');
  for (const text of ['a', 'b', 'c']) {
    lab.edit({ 'main.ts': text }, 'type');
    await wait(pauseMilliseconds);
    await answer('passed');
    browser.clock += 10 * 60_000;
  }
  const kept = lab.answers.versions(lab.exercise);
  expect(kept.map(({ files }) => files['main.ts'])).toEqual(['c', 'a']);
});

test('a verdict on older text is never taken for the present one', async () => {
  const { lab, answer } = await openLab();
  lab.edit({ 'Kite.ts': 'typed meanwhile' }, 'type');
  await wait(pauseMilliseconds);
  await answer('untouched');
  expect(lab.verdicts.current(lab.exercise)).toBeUndefined();
  await answer('failed');
  expect(lab.verdicts.current(lab.exercise)?.status).toBe('failed');
});

test('saved work is checked again, after the open exercise', async () => {
  const browser = new FakeBrowser();
  new SavedAnswers(await browser.openAs('Ann')).edit(own, own.solution);
  const { asked, answer } = await openLab(browser);
  await answer('untouched');
  await answer('passed');
  expect(asked.map(([id]) => id)).toEqual([kite.id, own.id]);
});

test('a fault of the checker is no verdict, and can be tried again', async () => {
  const { lab, answer, die } = await openLab();
  await die();
  expect([lab.verdicts.fault, lab.verdicts.latest(lab.exercise)]).toEqual([
    'The checker stopped: no reason',
    undefined,
  ]);
  lab.verdicts.checkNow();
  await wait(0);
  await answer('untouched');
  expect([lab.verdicts.fault, lab.verdicts.isCurrent(lab.exercise)]).toEqual([
    undefined,
    true,
  ]);
});
