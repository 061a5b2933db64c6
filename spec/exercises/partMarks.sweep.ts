import { marksFor } from '../../src/classroom/checker/marks';
import { course } from '../classroom/checker/support/course';
import {
  read,
  sandbox,
} from '../classroom/coursework/authoring/support/authoring';
import { oneFaultAttempts, withBodies } from './support/oneFault';
import { ownExercises } from './support/ownExercises';

const ours = course.exercises.filter(({ points }) => points > 0);

describe.each([
  ...ours.map((each) => [each.id, async () => each] as const),
  ...Object.entries(ownExercises).map(
    ([name, folder]) => [name, () => read(folder)] as const,
  ),
])('%s', (_, get) => {
  let exercise;
  beforeAll(async () => (exercise = await get()));
  const marksOf = async (files) =>
    marksFor(exercise, await sandbox.check(exercise, files));

  test('one wrong token earns at least half', async () => {
    const { starter, answers } = exercise;
    const low: string[] = [];
    for (const { name, files } of oneFaultAttempts(starter, answers.solution)) {
      const marks = await marksOf(files);
      if (marks < 0.5) low.push(`${marks} for ${name}`);
    }
    expect(low).toEqual([]);
  });

  test.each([
    '',
    'return true;',
    'return 0;',
    "throw new Error('later');",
    "const me = this; console.log('here', me); return true;",
  ])('methods that only say {%s} are no attempt', async (body) => {
    const { starter, answers } = exercise;
    const files = withBodies(starter, answers.solution, body);
    const verdict = await sandbox.check(exercise, files);
    expect(verdict.isAttempt).toBeUndefined();
  });
});
