// What a verdict has beside its goals.
import type { JSX } from 'preact';
import type {
  FileDifference,
  TestResults,
} from '../../../tutorial/StepVerdict';
import { VerdictPart, PlaceLink } from '../../shared/components/Findings';
import type { FindingActions } from '../../shared/components/Findings';
import { Folded } from '../../shared/components/Folded';
import { LineDiff } from '../../shared/components/LineDiff';
import { TextBlock } from '../../shared/components/Prose';
import { GoalFailureView } from './Goals';

export function FailedTests({
  tests: { failures, output },
  ...actions
}: { tests: TestResults } & FindingActions): JSX.Element {
  return (
    <>
      {failures.length > 0 && (
        <VerdictPart title="Your tests that fail">
          {failures.map((failure, at) => (
            <Folded
              key={failure.name}
              summary={failure.name}
              startsOpen={at === 0}
            >
              <GoalFailureView failure={failure} {...actions} />
            </Folded>
          ))}
        </VerdictPart>
      )}
      {output && (
        <VerdictPart title="Your tests printed">
          <TextBlock text={output} />
        </VerdictPart>
      )}
    </>
  );
}

export function Differences({
  differences,
  onGoTo,
}: { differences: FileDifference[] } & FindingActions): JSX.Element | null {
  if (differences.length === 0) return null;
  const parts = differences.map(({ path, state, similarPath, changes }) => {
    if (state === 'extra') return <p>{path} is only yours.</p>;
    if (state === 'missing') {
      const guess = similarPath && ` Is it your ${similarPath}?`;
      return (
        <p>
          You have no {path}.{guess}
        </p>
      );
    }
    return changes.map(({ line, removed, added }) => (
      <div>
        <PlaceLink place={{ file: path, line }} onGoTo={onGoTo} />
        <LineDiff removed={removed} added={added} />
      </div>
    ));
  });
  return (
    <Folded summary="How the tutorial’s code differs" class="stack">
      <p class="hint">
        This is only help. − is yours, and + is the tutorial’s.
      </p>
      {parts}
    </Folded>
  );
}
