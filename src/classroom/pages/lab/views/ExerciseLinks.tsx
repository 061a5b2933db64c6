import type { JSX } from 'preact';
import { Button } from '../../shared/components/Button';
import { Dialog, openDialog } from '../../shared/components/Dialog';
import { fullTitle } from '../address';
import type { Lab } from '../Lab';
import { statusLabels, statusOf } from '../progress';
import { PracticeList } from './PracticeList';
import { ResultsTable } from './ResultsTable';

/** The row of exercises in the header, and the list behind its button. */
export function ExerciseLinks({ lab }: { lab: Lab }): JSX.Element {
  const statuses = lab.exercises.map((exercise) => statusOf(lab, exercise));
  const links = lab.exercises.map((exercise, index) => {
    const status = statuses[index];
    const label = `${fullTitle(exercise)}: ${statusLabels[status]}`;
    return (
      <li key={exercise.id}>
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
  });
  const aim = lab.paper ? 'begun' : 'passed';
  const done = statuses.filter((status) => status === aim).length;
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
        {done} of {links.length} {aim}
      </Button>
    </nav>
  );
}
