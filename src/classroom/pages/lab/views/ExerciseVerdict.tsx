import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../../checker/count';
import type { Exercise } from '../../../checker/Course';
import { marksFor } from '../../../checker/marks';
import type { Verdict } from '../../../checker/Verdict';
import { Button } from '../../shared/components/Button';
import { typeErrorsText } from '../../shared/components/Findings';
import { VerdictPane } from '../../shared/shell/VerdictPane';
import type { Lab } from '../Lab';
import type { LabScreen } from '../LabScreen';
import { statusLabel, statusLabels } from '../progress';
import { newPracticeId } from './PracticeList';
import { useVerdictHeight } from './useVerdictHeight';
import { VerdictDetails } from './VerdictDetails';

interface ExerciseVerdictProps {
  screen: LabScreen;
  onHandIn(): void;
  onFold(): void;
}

/** The checker's verdict on the open exercise. */
export function ExerciseVerdict(props: ExerciseVerdictProps): JSX.Element {
  const { screen, onHandIn } = props;
  const { lab } = screen;
  const { exercise, verdicts } = lab;
  const { fault } = verdicts;
  const verdict = fault ? undefined : verdicts.latest(exercise);
  const isFolded = screen.isFolded ?? (!fault && isEarly(exercise, verdict));

  // Drawing the same again would lose the reader's place, and slow the keys.
  const shown = useMemo(
    () =>
      JSON.stringify([exercise.id, fault, { ...verdict, why: !verdict?.why }]),
    [exercise, fault, verdict],
  );
  const details = useMemo(
    () => <VerdictDetails key={shown} {...{ screen, verdict, onHandIn }} />,
    [shown],
  );
  useVerdictHeight(shown, isFolded);

  function toggle(): void {
    props.onFold();
    screen.update({ isFolded: !isFolded });
  }

  const tools = (
    <>
      {!lab.paper && newPracticeId(exercise) && (
        <Button
          id="another"
          class="link"
          onClick={() => (location.hash = newPracticeId(exercise) ?? '')}
        >
          Another like this
        </Button>
      )}
      <Button id="fold" class="link" aria-expanded={!isFolded} onClick={toggle}>
        Details
      </Button>
    </>
  );
  return (
    <VerdictPane
      {...headlineOf(lab, verdict)}
      isBusy={!fault && !verdicts.isCurrent(exercise)}
      tools={tools}
      onFocusDetails={() => isFolded && screen.update({ isFolded: false })}
    >
      {details}
    </VerdictPane>
  );
}

function headlineOf(
  lab: Lab,
  verdict?: Verdict,
): Record<'tone' | 'status' | 'summary', string> {
  if (lab.verdicts.fault) {
    const summary = 'The fault is the checker’s, not yours.';
    return { tone: 'fault', status: 'No verdict', summary };
  }
  if (!verdict) {
    const status = statusLabels.unchecked;
    return { tone: 'unchecked', status, summary: 'You need not wait.' };
  }
  if (lab.paper) {
    const status = typeErrorsText(verdict.typeErrors);
    const summary = 'A test does not say whether an answer is right.';
    return { tone: 'withheld', status, summary };
  }
  const summary = summaryOf(lab.exercise, verdict);
  return {
    tone: verdict.status,
    status: statusLabel(lab.exercise, verdict.status),
    summary,
  };
}

function summaryOf(exercise: Exercise, verdict: Verdict): string {
  const { status, checks, typeErrors, error, fix } = verdict;
  const passed = checks.filter((check) => check.status === 'passed').length;
  const facts = [`${passed} of ${count(checks.length, 'check')}`];
  if (typeErrors.length) facts.push(typeErrorsText(typeErrors));
  if (error) facts.push('stopped early');
  const parts = fix ? [count(fix.typos.length, 'typo')] : facts;
  if (verdict.mutants?.tried) {
    const { tried, missed } = verdict.mutants;
    parts.push(`${tried - missed.length} of ${count(tried, 'mutant')} caught`);
  }
  if (exercise.points > 0 && status !== 'untouched') {
    const points = count(exercise.points, 'point');
    parts.push(`${marksFor(exercise, verdict)} of ${points}`);
  }
  return parts.join(', ');
}

/** Before there is an answer to find fault with, the task matters most. */
function isEarly({ predictions }: Exercise, verdict?: Verdict): boolean {
  const { status = 'untouched', reveal, typeErrors } = verdict ?? {};
  const isChoosing = predictions && !reveal && !typeErrors?.length;
  return status === 'untouched' || (status === 'failed' && Boolean(isChoosing));
}
