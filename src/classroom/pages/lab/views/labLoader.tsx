import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../checker/count';
import type { HandIn } from '../../../coursework/handIn';
import { InputError } from '../../../coursework/InputError';
import { paperKey, readPaper, testKey } from '../../../coursework/papers/Paper';
import { Button } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import { showNotice } from '../../shared/components/Notices';
import { askWhose } from '../../shared/shell/askWhose';
import type { Loader } from '../../shared/shell/LoadDialog';
import type { StudentSession } from '../../shared/storage/StudentSession';
import { localTimeText } from '../../shared/localTimeText';
import { fullTitle } from '../address';
import { handInAmong, incomingAnswers, loadAnswers } from '../handIns';
import type { IncomingAnswer } from '../handIns';
import type { Lab } from '../Lab';
import type { LabScreen } from '../LabScreen';

const title = 'Load a hand-in';

/** `present` gives the screen of whoever is there, which loading may change. */
export function labLoader(
  session: StudentSession,
  present: () => LabScreen | undefined,
): Loader {
  return {
    title,
    about:
      'Choose a hand-in, or drop it on this page. If it has been unpacked, ' +
      'as Safari does, choose its folder.',
    async load(files) {
      const lab = present()?.lab;
      if (!lab) return;
      const handIn = await handInAmong(files);
      refuseOtherKind(lab, handIn);
      await askWhose(session, lab.work, handIn, () => {
        const screen = present();
        if (!screen) return;
        takePaper(screen.lab, handIn);
        openDialog(<AnswerChooser screen={screen} handIn={handIn} />);
      });
    },
  };
}

function refuseOtherKind(lab: Lab, handIn: HandIn): void {
  const paper = readPaper(handIn.paper);
  if (handIn.tutorial && Object.keys(handIn.exercises).length === 0) {
    throw new InputError('This hand-in is for the tutorial. Load it there.');
  }
  if ((paper && testKey(paper)) === (lab.paper && testKey(lab.paper))) return;
  const kind = paper ? 'a test that is not open here' : 'not this test';
  throw new InputError(`This is ${kind}.`);
}

/** A corrected name would make another paper, so the hand-in's own is used. */
function takePaper(lab: Lab, handIn: HandIn): void {
  const paper = readPaper(handIn.paper);
  if (!paper) return;
  const isBegun = lab.exercises.some((each) => lab.answers.isStarted(each));
  if (isBegun && paperKey(paper) !== paperKey(lab.paper)) {
    throw new InputError(
      'You have begun another paper here, and two papers cannot be mixed.',
    );
  }
  lab.keepPaper(paper);
}

/** Shows what loading would replace. */
function AnswerChooser(props: {
  screen: LabScreen;
  handIn: HandIn;
}): JSX.Element {
  const { screen, handIn } = props;
  const [answers] = useState(() => incomingAnswers(screen.lab, handIn));
  const [ticked, setTicked] = useState(
    answers.filter(({ age }) => age === 'newer'),
  );
  const { name, savedAt, leftOut = [] } = handIn;
  const whose = `${name} saved this on ${localTimeText(savedAt)}.`;
  if (answers.length === 0) {
    return (
      <Dialog title={title}>
        <p>{whose} It has no work that is not here already.</p>
        <p>{leftOut.join(' ')}</p>
      </Dialog>
    );
  }

  function load(): void {
    closeDialog();
    if (screen.isStarting) screen.showPane('task');
    loadAnswers(screen.lab, ticked);
    screen.lab.setNews(`Loaded ${count(ticked.length, 'exercise')}.`);
    leftOut.forEach(showNotice);
  }

  function toggle(answer: IncomingAnswer): void {
    const others = ticked.filter((other) => other !== answer);
    setTicked(ticked.includes(answer) ? others : [...others, answer]);
  }

  const rows = answers.map((answer) => (
    <label class="choice">
      <input
        type="checkbox"
        checked={ticked.includes(answer)}
        onChange={() => toggle(answer)}
      />
      <span>{titleOf(screen.lab, answer)}</span>
      <Comparison answer={answer} />
    </label>
  ));
  const button = (
    <Button class="primary" onClick={load}>
      Load the ticked exercises
    </Button>
  );
  return (
    <Dialog title={title} closeLabel="Cancel" buttons={button}>
      <p>{whose} Whatever it replaces is kept in Earlier versions.</p>
      <div>{rows}</div>
    </Dialog>
  );
}

function titleOf(lab: Lab, { id, exercise }: IncomingAnswer): string {
  if (exercise) return fullTitle(exercise);
  return lab.exercises.some((each) => each.id === id)
    ? `${id} (written on another starter, and kept apart)`
    : `${id} (not in this lab, but kept for your next hand-in)`;
}

function Comparison({ answer }: { answer: IncomingAnswer }): JSX.Element {
  const { mine, age } = answer;
  if (!mine) return <span class="hint">Not started here</span>;
  const isAdvised = age === 'newer';
  return (
    <span class={isAdvised ? 'hint' : 'hint bad'}>
      The work here is {isAdvised ? 'older' : 'newer'}:{' '}
      {localTimeText(mine.changedAt)}
    </span>
  );
}
