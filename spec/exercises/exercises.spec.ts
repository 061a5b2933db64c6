import { selectExercises } from '../../src/classroom/coursework/selection';
import { marksFor } from '../../src/classroom/checker/marks';
import { verdictText } from '../../src/classroom/checker/verdictText';
import { whyQuestion } from '../../src/classroom/checker/why';
import { Sandbox } from '../../src/classroom/cli/sandbox/Sandbox';
import { course, kit, solvable } from '../classroom/checker/support/course';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

test('each of the two labs is at most an hour of work', () => {
  for (const lab of ['1-7', '8,9,12,16']) {
    const { exercises } = selectExercises(course, lab);
    const minutes = exercises.reduce((sum, each) => sum + each.minutes, 0);
    expect(minutes).toBeLessThanOrEqual(60);
  }
});

// The other starters compile, and fail only by what they do.
const starterTypeErrors = { 3: [2377], 5: [2515], 9: [2341] };

describe.each(solvable)('$id', (exercise) => {
  const { id, starter, checks, points } = exercise;
  const { solution, wrong, right } = exercise.answers!;
  // An exercise that is worth no points would give none for any answer.
  const share = (verdict) => marksFor({ ...exercise, points: 1 }, verdict);

  test('has all its parts', () => {
    expect(Object.keys(solution)).toEqual(Object.keys(starter));
    expect(exercise.readme).toMatch(/```text[^]*## Task/);
    expect(Object.values(starter)[0]).toContain('TODO');
    expect(whyQuestion(solution)).toBe(exercise.why);
    expect(wrong.length).toBeGreaterThanOrEqual(2);
    expect(right.length).toBeGreaterThanOrEqual(1);
  });

  test('deleting the code earns nothing', async () => {
    const empty = Object.keys(starter).map((path) => [path, '']);
    const verdict = await sandbox.check(id, Object.fromEntries(empty));
    expect(verdict.status).toBe('failed');
    expect(share(verdict)).toBe(0);
  });

  test('the starter fails, and does not break down', async () => {
    const verdict = await sandbox.check(id, starter);
    expect(verdict).toMatchObject({ status: 'untouched', why: '' });
    expect(verdict.error).toBeUndefined();
    expect(verdictText(verdict)).not.toContain('The code threw');
    expect(verdict.typeErrors.map(({ code }) => code)).toEqual(
      starterTypeErrors[exercise.label] ?? [],
    );
    expect(checks.some(({ earns }) => earns)).toBe(true);
    expect(share(verdict)).toBe(0);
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
    expect(share(verdict)).toBeLessThan(1);
  });
});
