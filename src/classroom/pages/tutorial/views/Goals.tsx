import type { JSX } from 'preact';
import { leadingGoal } from '../../../tutorial/StepVerdict';
import type {
  Goal,
  GoalFailure,
  GoalResult,
  StepVerdict,
} from '../../../tutorial/StepVerdict';
import { FailureView, VerdictPart } from '../../shared/components/Findings';
import type { FindingActions } from '../../shared/components/Findings';

const looks = {
  met: { style: 'passed', sign: '✓', words: 'Met' },
  unmet: { style: 'waiting', sign: '○', words: 'Not met yet' },
  unsure: { style: 'waiting', sign: '?', words: 'Cannot be judged' },
  unchecked: { style: 'skipped', sign: '–', words: 'Not checked yet' },
};

/** They are listed before there is a verdict, and then tick one by one. */
export function GoalList(props: { goals: (Goal | GoalResult)[] }): JSX.Element {
  const items = props.goals.map((goal) => {
    const { style, sign, words } =
      looks['status' in goal ? goal.status : 'unchecked'];
    return (
      <li class={style}>
        <p>
          <span class="mark" aria-hidden="true">
            {sign}
          </span>
          <span class="unseen">{words}: </span>
          <GoalText goal={goal} />
        </p>
      </li>
    );
  });
  return (
    <VerdictPart title="Goals" class="goal-list">
      <ul class="checks">{items}</ul>
    </VerdictPart>
  );
}

/** The first goal that is not met, with its smallest case. */
export function LeadingGoal({
  verdict,
  ...actions
}: { verdict: StepVerdict } & FindingActions): JSX.Element | null {
  const goal = leadingGoal(verdict);
  if (!goal) return null;
  const from = goal.step === verdict.step ? '' : `, from step ${goal.step}`;
  return (
    <VerdictPart title={looks[goal.status].words + from} class="leading-goal">
      <p>
        <b>
          <GoalText goal={goal} />
        </b>
      </p>
      {goal.failure && <GoalFailureView failure={goal.failure} {...actions} />}
    </VerdictPart>
  );
}

export function GoalFailureView({
  failure: { message, picture, place },
  ...actions
}: { failure: GoalFailure } & FindingActions): JSX.Element {
  return (
    <FailureView failure={{ headline: message, picture, place }} {...actions} />
  );
}

function GoalText({ goal }: { goal: Goal }): JSX.Element {
  // Splitting at the backticks leaves the code at the odd places.
  const parts = goal.text
    .split('`')
    .map((part, at) => (at % 2 ? <code translate={false}>{part}</code> : part));
  return <span>{parts}</span>;
}
