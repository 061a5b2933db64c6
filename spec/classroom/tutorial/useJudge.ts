import { join } from 'node:path';
import { openTutorial } from '../../../src/classroom/cli/tutorial/openTutorial';
import { stepVerdictText } from '../../../src/classroom/tutorial/stepVerdictText';
import { root } from '../../../src/classroom/build/root';

/** The command's own judge, for one spec file. */
export function useJudge() {
  const judge = openTutorial(join(root, 'lib'));
  afterAll(() => judge.close());

  async function compare(number: number, files) {
    const verdict = await judge.judge(files, judge.steps[number - 1]);
    const notMet = [...verdict.goals, ...verdict.earlierGoals]
      .filter(({ status }) => status !== 'met')
      .map(({ id }) => id);
    return { ...verdict, notMet, text: stepVerdictText(verdict) };
  }

  /** The ids of the step's own goals that these files do not plainly fail. */
  async function goalsNotFailed(number: number, files) {
    const own = judge.steps[number - 1].goals;
    const { goals } = await judge.ask('checkGoals', files, own);
    return goals.filter(({ status }) => status !== 'unmet').map(({ id }) => id);
  }

  /** As `compare`'s outcome, but it stops at the first sign of `notDone`. */
  async function outcomeOf(number: number, files) {
    if ((await judge.ask('typeErrors', files)).length > 0) return 'notDone';
    const { length } = await goalsNotFailed(number, files);
    if (length < judge.steps[number - 1].goals.length) return 'notDone';
    return (await compare(number, files)).outcome;
  }

  const filesOf = (number: number) => judge.steps[number - 1]?.files ?? {};
  return { judge, compare, goalsNotFailed, outcomeOf, filesOf };
}
