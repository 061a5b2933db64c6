import { verdictText } from '../../../../src/classroom/checker/verdictText';
import {
  edited,
  read,
  sandbox,
} from '../../coursework/authoring/support/authoring';
import { folderOf, tasks } from './support/tasks';

test.each(Object.entries(tasks))('%s', async (_, task) => {
  const exercise = await read(folderOf(task));
  const { solution } = exercise.answers!;
  const names = exercise.checks.map(({ name }) => name);
  expect(names.filter((name) => !/^everything/.test(name))).toEqual(
    task.checks,
  );
  for (const [old, by] of task.right) {
    const verdict = await sandbox.check(exercise, edited(solution, old, by));
    expect(verdictText(verdict)).not.toContain('FAIL');
    expect({ by, status: verdict.status }).toEqual({ by, status: 'passed' });
  }
  for (const [old, by] of task.wrong) {
    const { checks } = await sandbox.check(exercise, edited(solution, old, by));
    const statuses = checks.map(({ status }) => status);
    expect({ by, statuses }).toEqual({
      by,
      statuses: expect.arrayContaining(['failed']),
    });
  }
});
