import { join } from 'node:path';
import { openTutorial } from '../../../src/classroom/cli/tutorial/openTutorial';
import { judgementText } from '../../../src/classroom/tutorial/judgementText';
import { root } from '../../../src/classroom/build/root';

/** The command's own judge, for one spec file. */
export function useJudge() {
  const judge = openTutorial(join(root, 'lib'));
  afterAll(() => judge.close());
  async function compare(number: number, files) {
    const judgement = await judge.judge(files, judge.steps[number - 1]);
    return { ...judgement, text: judgementText(judgement) };
  }
  return { judge, compare, filesOf: (n: number) => judge.steps[n - 1].files };
}
