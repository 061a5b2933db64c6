import type { JSX } from 'preact';
import type { Exercise } from '../../../checker/Course';
import { isDesignId } from '../../../coursework/exerciseId';
import { passedText } from '../../../coursework/passedText';
import { Button } from '../../shared/components/Button';
import { Dialog, openDialog } from '../../shared/components/Dialog';
import { fullTitle } from '../address';
import type { Lab } from '../Lab';
import { statusLabel, statusInList } from '../progress';
import { PracticeList } from './PracticeList';
import { ResultsTable } from './ResultsTable';

/** With more, the half of the course that is not open is one link. */
const mostSquares = 16;

/** The row of exercises in the header, and the list behind its button. */
export function ExerciseLinks({ lab }: { lab: Lab }): JSX.Element {
  const { exercises } = lab;
  const first = exercises.filter(({ id }) => !isDesignId(id));
  const design = exercises.filter(({ id }) => isDesignId(id));
  const openHalf = isDesignId(lab.exercise.id) ? design : first;
  const links = [first, design].map((half) =>
    half === openHalf || exercises.length <= mostSquares
      ? half.map((it) => <ExerciseLink key={it.id} lab={lab} exercise={it} />)
      : half.length > 0 && <HalfLink lab={lab} half={half} />,
  );
  const aim = lab.paper ? 'begun' : 'passed';
  const done = exercises.filter((it) => statusInList(lab, it) === aim);
  const openList = (): void =>
    openDialog(
      <Dialog title={lab.assignment?.title ?? 'Exercises'}>
        <ResultsTable lab={lab} />
        {!lab.paper && <PracticeList lab={lab} />}
      </Dialog>,
    );
  return (
    <nav id="progress" aria-label="Exercises">
      <ol id="steps">{links}</ol>
      <Button id="list" aria-haspopup="dialog" onClick={openList}>
        {lab.paper
          ? `${done.length} of ${exercises.length} begun`
          : passedText(exercises, done)}
      </Button>
    </nav>
  );
}

function ExerciseLink(props: { lab: Lab; exercise: Exercise }): JSX.Element {
  const { lab, exercise } = props;
  const status = statusInList(lab, exercise);
  const label = `${fullTitle(exercise)}: ${statusLabel(exercise, status)}`;
  return (
    <li>
      <a
        href={`#${exercise.id}`}
        class={status}
        title={label}
        aria-label={label}
        aria-current={exercise === lab.exercise ? 'page' : undefined}
      >
        {exercise.label}
      </a>
    </li>
  );
}

/** Leads to the first exercise of that half that has not passed. */
function HalfLink({ lab, half }: { lab: Lab; half: Exercise[] }): JSX.Element {
  const next = half.find((it) => statusInList(lab, it) !== 'passed');
  const { id } = next ?? half[0];
  return (
    <li class="half">
      <a href={`#${id}`} class={next ? undefined : 'passed'}>
        {isDesignId(id) ? 'Design ›' : '‹ Pieces'}
      </a>
    </li>
  );
}
