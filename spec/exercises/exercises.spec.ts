import { marksFor } from '../../src/checker/marks';
import { verdictText } from '../../src/checker/verdictText';
import { Sandbox } from '../../src/course/sandbox/Sandbox';
import { course, kit } from '../checker/support/course';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

describe.each(course.exercises)('$id', (exercise) => {
  const { id, starter, checks, points } = exercise;
  const { solution, wrong, right } = exercise.answers!;

  test('the starter fails exactly the checks that it is meant to', async () => {
    const verdict = await sandbox.check(id, starter);
    expect(verdict.status).toBe('untouched');
    expect(verdict.checks.map(({ status }) => status)).toEqual(
      checks.map(({ starterPasses }) => (starterPasses ? 'passed' : 'failed')),
    );
    expect(marksFor(exercise, verdict)).toBe(0);
  });

  test.each([{ name: 'the solution', files: solution }, ...right])(
    'passes: $name',
    async ({ files }) => {
      const verdict = await sandbox.check(id, files);
      expect(verdictText(verdict)).not.toMatch(/FAIL|Type errors/);
      expect(verdict.status).toBe('passed');
      expect(marksFor(exercise, verdict)).toBe(points);
    },
  );

  test.each(wrong)('fails: $name', async ({ files, says }) => {
    const verdict = await sandbox.check(id, files);
    expect(verdictText(verdict)).toContain(says);
    expect(verdict.status).toBe('failed');
    expect(marksFor(exercise, verdict)).toBeLessThan(1);
  });
});
