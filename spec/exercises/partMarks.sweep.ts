import { marksFor } from '../../src/classroom/checker/marks';
import { course } from '../classroom/checker/support/course';
import {
  read,
  sandbox,
} from '../classroom/coursework/authoring/support/authoring';
import { oneFaultAttempts, withBodies } from './support/oneFault';
import { ownExercises } from './support/ownExercises';

const ours = course.exercises.filter(
  ({ points, answers }) => points > 0 && answers,
);

describe.each([
  ...ours.map((each) => [each.id, async () => each] as const),
  ...Object.entries(ownExercises).map(
    ([name, folder]) => [name, () => read(folder)] as const,
  ),
])('%s', (_, get) => {
  let exercise;
  beforeAll(async () => (exercise = await get()));

  test('one wrong token earns at least half', async () => {
    const { starter, answers } = exercise;
    const low: string[] = [];
    for (const { name, files } of oneFaultAttempts(starter, answers.solution)) {
      const verdict = await sandbox.check(exercise, files);
      const marks = marksFor(exercise, verdict);
      // A fault may undo the whole change, and then nothing is new.
      const isAsStarter = verdict.checks.every(
        ({ failure }, at) =>
          !failure ||
          (failure.behaviour &&
            failure.behaviour === exercise.checks[at].starterFailure),
      );
      if (marks < 0.5 && !(isAsStarter && !verdict.error))
        low.push(`${marks} for ${name}`);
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
