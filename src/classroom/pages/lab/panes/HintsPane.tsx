import type { JSX } from 'preact';
import { Button } from '../../shared/components/Button';
import { Prose } from '../../shared/components/Prose';
import { focusSoon } from '../../shared/focus';
import type { LabScreen } from '../LabScreen';

export function HintsPane({ screen }: { screen: LabScreen }): JSX.Element {
  const { exercise, answers } = screen.lab;
  const { hints } = exercise;
  const shown = hints.slice(0, answers.hintsShown(exercise));

  function showNext(): void {
    answers.showHint(exercise);
    focusSoon('#side h3:last-of-type');
  }

  return (
    <div class="prose">
      <h2>Hints</h2>
      {shown.length === 0 && <p>Each gives away more. They cost no marks.</p>}
      {shown.map((hint, index) => (
        <>
          <h3 tabIndex={-1}>Hint {index + 1}</h3>
          <Prose text={hint} />
        </>
      ))}
      {shown.length < hints.length && (
        <p>
          <Button onClick={showNext}>
            Show hint {shown.length + 1} of {hints.length}
          </Button>
        </p>
      )}
    </div>
  );
}
