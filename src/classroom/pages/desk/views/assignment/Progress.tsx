import type { JSX } from 'preact';
import { Button } from '../../../shared/components/Button';
import type { Desk } from '../../Desk';
import type { AssignmentProps } from './AssignmentProps';

/** Shown wherever the teacher would otherwise see only part of the class. */
export function Progress({ desk, own }: AssignmentProps): JSX.Element {
  const { done, students } = desk.grader.progressOf(own.id);
  return (
    <div class="bar progress">
      <progress aria-label="Marking" value={done} max={students || 1} />
      <span role="status">
        {students > 0 ? `${done} of ${students} students marked` : 'Starting…'}
      </span>
      <PauseButton desk={desk} />
    </div>
  );
}

export function PauseButton({ desk: { grader } }: { desk: Desk }): JSX.Element {
  const { isPaused } = grader;
  return (
    <Button
      class={isPaused ? 'primary' : ''}
      onClick={() => grader.pause(!isPaused)}
    >
      {isPaused ? 'Go on marking' : 'Pause'}
    </Button>
  );
}
