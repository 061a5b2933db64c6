import type { JSX } from 'preact';
import { Button } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import { hasStep, homework } from '../address';
import type { Project } from '../Project';
import { readingPlace } from '../readersNotes';

/** Says where the reader and their project stand, and offers the ways on. */
export function WhereYouAre({
  project,
}: {
  project: Project;
}): JSX.Element | null {
  const { isBegun, progress, work } = project;
  const open = project.step?.number ?? 0;
  const lastRead = readingPlace(work)?.step;

  if (open === 0) {
    const last = lastRead ?? (isBegun ? progress.step : 0);
    if (last === 0 || !hasStep(last)) return null;
    return (
      <p id="where-you-are" class="buttons">
        You were at step {last}.
        <a href={`step-${last}.html`}>Go on where you were</a>
      </p>
    );
  }
  if (!isBegun && homework && open > homework.first) {
    return (
      <p id="where-you-are" class="buttons">
        If you begin here, the steps that you skip earn no marks.
        <a href={`step-${homework.first}.html`}>
          Begin at step {homework.first}
        </a>
      </p>
    );
  }
  const at = progress.step;
  if (!isBegun || open <= at) return null;
  return (
    <p id="where-you-are" class="buttons">
      Your project is at step {at}.
      {hasStep(at) && <a href={`step-${at}.html`}>Go to step {at}</a>}
      <StartButton project={project} />
    </p>
  );
}

export function StartButton({ project }: { project: Project }): JSX.Element {
  const number = project.step?.number ?? 1;

  function start(): void {
    const kept = project.isBegun ? ' Yours is in Earlier versions.' : '';
    closeDialog();
    project.startFromStep();
    project.setNews(`This is the code that step ${number} starts with.${kept}`);
  }

  function askFirst(): void {
    if (!homework) return start();
    const from = project.isBegun ? project.progress.step : 1;
    if (Math.max(from, homework.first) >= number) return start();
    openDialog(
      <Dialog
        title="Skipped steps earn no marks"
        closeLabel="Cancel"
        buttons={<Button onClick={start}>Skip them</Button>}
      >
        <p>
          This gives you the tutorial’s code for the steps before step {number}.
          Those that you have not done yourself then earn nothing.
        </p>
      </Dialog>,
    );
  }

  return <Button onClick={askFirst}>Start from this step’s code</Button>;
}
