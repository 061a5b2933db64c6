// A step's verdict in plain text, for a terminal or a file of feedback.
import { pictureText } from '../../contract/Failure';
import { count } from '../checker/count';
import { printable } from '../checker/verdictText';
import { leadingGoal } from './StepVerdict';
import type {
  FileDifference,
  GoalFailure,
  GoalResult,
  StepVerdict,
} from './StepVerdict';

const mostShown = 6;
const ticks = { met: '[x]', unmet: '[ ]', unsure: '[?]' };

/** Without its picture. */
export function failureLine({ message, place }: GoalFailure): string {
  return place ? `${place.file}:${place.line}: ${message}` : message;
}

export function goalLine({ status, text }: GoalResult): string {
  return `${ticks[status]} ${text}`;
}

/** A goal that is not met, with its smallest case. */
export function unmetGoalText(goal: GoalResult): string {
  const { status, step, text, failure } = goal;
  const verdict = status === 'unsure' ? 'Cannot be judged' : 'Not met yet';
  const picture = failure?.picture && pictureText(failure.picture);
  return [
    `${verdict}, from step ${step}: ${text}`,
    failure && failureLine(failure),
    picture,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function outcomeText({ step, outcome }: StepVerdict): string {
  return {
    done: `Step ${step} is done.`,
    notDone: `Step ${step} is not done yet.`,
    unsure: `This check cannot tell whether step ${step} is done. Try it yourself.`,
  }[outcome];
}

/** What matters most comes last, where the eye is when the printing stops. */
export function stepVerdictText(verdict: StepVerdict): string {
  const { step, goals, earlierGoals, typeErrors, tests, differences } = verdict;
  const errors = typeErrors.map(
    ({ file, line, column, code, message }) =>
      `${file}(${line},${column}): error TS${code}: ${message}`,
  );
  const failures = (tests?.failures ?? []).map(
    (failure) => `● ${failure.name}\n${failureLine(failure)}`,
  );
  const lead = leadingGoal(verdict);
  const parts = [
    section(
      "How the tutorial's code differs, which may not matter " +
        "(- is yours, + is the tutorial's)",
      differences.flatMap(differenceLines),
    ),
    section('Type errors', firstFew(errors)),
    section('Your tests that fail', firstFew(failures)),
    section('Earlier goals', firstFew(earlierGoals.map(goalLine))),
    section(`The goals of step ${step}`, goals.map(goalLine)),
    lead && unmetGoalText(lead),
    outcomeText(verdict),
  ];
  return printable(parts.filter(Boolean).join('\n\n'));
}

function differenceLines(difference: FileDifference): string[] {
  const { path, state, similarPath, changes } = difference;
  if (state === 'extra') return [`${path} is only yours.`];
  if (state === 'missing') {
    const guess = similarPath ? ` Is it your ${similarPath}?` : '';
    return [`You have no ${path}.${guess}`];
  }
  return changes.flatMap(({ line, removed, added }) => [
    `@@ ${path}:${line}`,
    ...removed.map((text) => `-${text}`),
    ...added.map((text) => `+${text}`),
  ]);
}

function section(title: string, lines: string[]): string {
  if (lines.length === 0) return '';
  return `${title}:\n${lines.join('\n').replace(/^/gm, '  ')}`;
}

/** One typo can cause a hundred complaints, and the first is the clue. */
function firstFew(lines: string[]): string[] {
  const rest = lines.length - mostShown;
  if (rest <= 0) return lines;
  return [...lines.slice(0, mostShown), `…and ${count(rest, 'other')}.`];
}
