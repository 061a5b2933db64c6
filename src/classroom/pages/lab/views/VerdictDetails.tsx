import type { JSX } from 'preact';
import type { Verdict } from '../../../checker/Verdict';
import { practiceFamily } from '../../../coursework/papers/practice';
import { Button } from '../../shared/components/Button';
import {
  TypeErrors,
  Typos,
  VerdictFindings,
} from '../../shared/components/Findings';
import type { FindingActions } from '../../shared/components/Findings';
import { focusSoon } from '../../shared/focus';
import { setAddress } from '../../shared/setAddress';
import type { LabScreen } from '../LabScreen';

interface VerdictDetailsProps {
  screen: LabScreen;
  verdict?: Verdict;
  onHandIn(): void;
}

export function VerdictDetails(props: VerdictDetailsProps): JSX.Element | null {
  const { screen, verdict } = props;
  const { verdicts, exercise, paper } = screen.lab;
  const actions = actionsOn(screen);
  if (verdicts.fault) {
    return (
      <div class="stack">
        <p>{verdicts.fault}</p>
        <Button onClick={() => verdicts.checkNow()}>Try again</Button>
      </div>
    );
  }
  if (!verdict) return null;

  const { status, fix, typeErrors } = verdict;
  if (paper) {
    const cost = 'Left as it is, this costs a quarter of what you earn here.';
    return (
      <>
        {fix && <Typos fix={fix} outcome={cost} {...actions} />}
        <TypeErrors errors={fix?.typeErrors ?? typeErrors} {...actions} />
      </>
    );
  }
  // The starter's verdict would name the fault that is to be found.
  const isSearch = practiceFamily(exercise.id) === 'fault';
  if (isSearch && status === 'untouched') return null;
  return (
    <>
      {status === 'passed' && !exercise.isProject && <WhatNext {...props} />}
      <VerdictFindings verdict={verdict} {...actions} />
    </>
  );
}

function actionsOn(screen: LabScreen): FindingActions {
  const { lab } = screen;
  return {
    onGoTo: (place) => screen.goTo(place),
    onFix() {
      const fix = lab.verdicts.current(lab.exercise)?.fix;
      if (!fix)
        return lab.setNews('Your code has changed. Wait for its verdict.');
      lab.edit(fix.files, 'replace');
      screen.goTo(fix.typos[0]);
      lab.setNews('Fixed. Ctrl+Z takes it back.');
      lab.verdicts.checkNow();
    },
    onShowMe(scene) {
      screen.showPane('try', scene);
      focusSoon('#side');
    },
  };
}

/** What is left to do once the code passes. */
function WhatNext(props: VerdictDetailsProps): JSX.Element {
  const { screen, verdict, onHandIn } = props;
  const { lab } = screen;
  const { exercise, exercises } = lab;
  const isSet = exercises.includes(exercise);
  const next = exercises[exercises.indexOf(exercise) + 1];

  const choices = new Map<string, () => void>();
  if (exercise.why && !verdict?.why) {
    choices.set('Answer the Why question', () => {
      screen.showPane('task');
      focusSoon('#why');
    });
  }
  if (isSet && next) {
    choices.set('Next exercise', () => {
      setAddress(next.id, 'push');
      lab.open(next);
      focusSoon('#side');
    });
  }
  if (isSet && !next) choices.set('Hand in', onHandIn);
  if (exercise.playable) choices.set('Play it', () => screen.showPane('try'));

  const buttons = [...choices].map(([label, action], index) => (
    <Button class={index === 0 ? 'primary' : undefined} onClick={action}>
      {label}
    </Button>
  ));
  return <p class="buttons">{buttons}</p>;
}
