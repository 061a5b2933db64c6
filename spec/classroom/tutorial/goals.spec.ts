// The goals that TUTORIAL.md lists, and the checks that stand behind them.
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { runChecks } from '../../../src/classroom/tutorial/goals/run/runChecks';
import { sourceChecks } from '../../../src/classroom/tutorial/goals/source/sourceChecks';
import { wholeTutorial } from '../../../src/classroom/tutorial/HomeworkMark';

// No check is run here, and Jest cannot load the sandbox's DOM.
jest.mock('linkedom', () => ({}));

const { steps } = readTutorial();

test('every goal has a check, and every check has one goal', () => {
  const ids = steps.flatMap(({ goals }) => goals).map(({ id }) => id);
  const checks = Object.keys({ ...sourceChecks, ...runChecks });
  expect(ids.sort()).toEqual(checks.sort());
});

test.each(steps)('step $number opens with two to five goals', (step) => {
  const [heading, ...items] = step.tokens
    .slice(
      3,
      step.tokens.findIndex(({ type }) => type === 'bullet_list_close'),
    )
    .filter(({ type }) => type === 'inline');
  expect(heading.content).toBe('**Goals**');
  expect(step.goals).toHaveLength(items.length);
  expect([2, 3, 4, 5]).toContain(items.length);
});

test('the whole tutorial is all of its steps', () => {
  expect(wholeTutorial).toEqual({ first: 1, last: steps.length });
});
