import { count } from '../checker/count';
import type { HomeworkMark, StepMark } from './HomeworkMark';
import { goalLine, unmetGoalText } from './stepVerdictText';

const whyNothing = {
  given: "its code came with a later step's",
  button: 'the page made all of its listings',
};

/** Such as "2 of 3 goals", and why a step earns nothing if it does. */
export function stepMarkText({ madeBy, earned, goals }: StepMark): string {
  const share = `${earned} of ${count(goals.length, 'goal')}`;
  return madeBy === 'student' ? share : `${share}, as ${whyNothing[madeBy]}`;
}

/** For the student: the first goal to work on, and then every step. */
export function homeworkText(mark: HomeworkMark): string {
  const steps = mark.steps.flatMap((step) => [
    `Step ${step.step}: ${stepMarkText(step)}`,
    ...step.goals
      .filter(({ failure }) => failure)
      .map((goal) => `  ${goalLine(goal)}`),
  ]);
  return [
    `${mark.earned} of ${count(mark.outOf, 'goal')} count.`,
    mark.firstUnmet && unmetGoalText(mark.firstUnmet),
    steps.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
