import { structuredPatch } from 'diff';
import type { JSX } from 'preact';
import type { Files } from '../../../checker/Course';
import { Button } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import { LineDiff } from '../../shared/components/LineDiff';
import { FileListing } from '../../shared/components/Prose';
import { localTimeText } from '../../shared/localTimeText';
import type { Lab } from '../Lab';
import type { OtherStarterWork } from '../SavedAnswers';

/** For an exercise that was set again, or by another teacher. */
export function OtherStarterNote({ lab }: { lab: Lab }): JSX.Element | null {
  const other = lab.answers.onOtherStarter(lab.exercise);
  if (!other) return null;
  const show = (): void =>
    openDialog(<OtherStarterDialog {...{ lab, other }} />);
  return (
    <p class="note">
      You have work on this exercise from when it had another starter. That work
      is kept apart.{' '}
      <Button class="link" onClick={show}>
        See it, and what changed
      </Button>
    </p>
  );
}

function OtherStarterDialog(props: {
  lab: Lab;
  other: OtherStarterWork;
}): JSX.Element {
  const { lab } = props;
  const { saved, starter } = props.other;

  function use(): void {
    closeDialog();
    lab.replace(saved.files, 'Before work on another starter was used');
    lab.setNews(
      'This is your earlier work. It may need the starter’s changes.',
    );
  }

  return (
    <Dialog
      title="Your work on another starter"
      buttons={<Button onClick={use}>Use that work here</Button>}
    >
      <h3>What changed in the starter</h3>
      {starter ? (
        <Changes before={starter} after={lab.exercise.starter} />
      ) : (
        <p>The other starter was never opened in this browser.</p>
      )}
      <h3>Your work, from {localTimeText(saved.changedAt)}</h3>
      <FileListing files={saved.files} />
    </Dialog>
  );
}

function Changes(props: { before: Files; after: Files }): JSX.Element {
  const { before, after } = props;
  const changes = Object.keys({ ...before, ...after }).flatMap((path) => {
    const [old, fresh] = [before[path] ?? '', after[path] ?? ''];
    const patch = structuredPatch('', '', old, fresh, '', '', { context: 0 });
    return patch.hunks.map(({ newStart, lines }) => {
      const marked = (sign: string): string[] =>
        lines.filter((line) => line[0] === sign).map((line) => line.slice(1));
      return (
        <>
          <p class="file-name">
            {path}, line {newStart}
          </p>
          <LineDiff removed={marked('-')} added={marked('+')} />
        </>
      );
    });
  });
  return <div>{changes}</div>;
}
