import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../shared/components/Button';
import { FileListing, Prose } from '../../shared/components/Prose';
import { focusSoon } from '../../shared/focus';
import type { LabScreen } from '../LabScreen';

export function SolutionPane({ screen }: { screen: LabScreen }): JSX.Element {
  const { exercise, verdicts } = screen.lab;
  const { solution = {}, explanation = '' } = exercise.answers ?? {};
  const [isShown, setShown] = useState(
    verdicts.latest(exercise)?.status === 'passed',
  );

  function show(): void {
    setShown(true);
    focusSoon('#side');
  }

  return (
    <div class="prose">
      <h2>One solution</h2>
      {isShown ? (
        <>
          <Prose text={explanation} />
          <FileListing files={solution} />
        </>
      ) : (
        <>
          <p>You have not passed this exercise yet. A hint may be enough.</p>
          <p>
            <Button onClick={show}>Show the solution anyway</Button>
          </p>
        </>
      )}
    </div>
  );
}
