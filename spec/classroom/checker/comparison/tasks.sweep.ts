import { verdictText } from '../../../../src/classroom/checker/verdictText';
import { prove } from '../../../../src/classroom/coursework/authoring/prove';
import { read, sandbox } from '../../coursework/authoring/support/authoring';
import { answerOf, folderOf } from './support/Task';
import { tasks } from './support/tasks';

test.each(Object.entries(tasks))('%s', async (_, task) => {
  const exercise = await read(folderOf(task));
  const findings = await prove(exercise, sandbox);
  expect(findings.filter(({ tone }) => tone === 'fault')).toEqual([]);
  const names = exercise.checks.map(({ name }) => name);
  expect(names.filter((name) => !/^everything/.test(name))).toEqual(
    task.checks,
  );
  for (const change of task.right) {
    const verdict = await sandbox.check(exercise, answerOf(task, change));
    expect(verdictText(verdict)).not.toContain('FAIL');
    expect([change, verdict.status]).toEqual([change, 'passed']);
  }
  for (const change of task.wrong) {
    const verdict = await sandbox.check(exercise, answerOf(task, change));
    const statuses = verdict.checks.map(({ status }) => status);
    expect([change, verdict.typeErrors, statuses]).toEqual([
      change,
      [],
      expect.arrayContaining(['failed']),
    ]);
  }
});
