import { CheckerClient } from '../../../../src/classroom/checker/worker/CheckerClient';
import { course, exercise } from '../support/course';

beforeAll(() => jest.useFakeTimers());
afterAll(() => jest.useRealTimers());

test.each([
  [2, 10],
  [14, 50],
])('exercise %i says that it waited %i seconds', async (number, seconds) => {
  // Its worker starts, and then never answers.
  const client = new CheckerClient(course, ({ reply }) => ({
    post(request) {
      if ('start' in request) Promise.resolve({ result: null }).then(reply);
    },
    terminate() {},
  }));
  const { id, solution } = exercise(number);
  const started = Date.now();
  const verdict = client.check(id, solution);
  await jest.runAllTimersAsync();
  expect(Date.now() - started).toBe(seconds * 1000);
  expect((await verdict).error?.message).toContain(`after ${seconds} seconds`);
});
