import {
  exerciseListText,
  progressText,
} from '../../../src/classroom/cli/workspace/words';
import { passedText } from '../../../src/classroom/coursework/passedText';
import { exercise } from '../checker/support/course';

const [closed, project] = [exercise(2), exercise('d8')];

test('a project is never counted as passed', () => {
  expect(passedText([closed, project], [project])).toBe('0 of 1 passed');
  expect(passedText([project], [project])).toBe('1 of 1 with no errors');
});

test('nor is it listed as passed', () => {
  const statuses = new Map([[project, 'passed' as const]]);
  const text = exerciseListText(statuses) + progressText(statuses);
  expect(text).toMatch(/d8-your-own-game.*no errors/);
  expect(text).not.toContain('passed');
});
