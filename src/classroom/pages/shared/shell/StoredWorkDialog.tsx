import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/Button';
import { closeDialog, Dialog } from '../components/Dialog';
import { labArea, tutorialArea } from '../storage/areas';
import type { Author, StudentSession } from '../storage/StudentSession';
import { storedContent } from '../storage/storedContent';
import { downloadHandIn } from './downloadHandIn';
import type { DownloadedHandIn } from './downloadHandIn';
import { HandInOutcome } from './HandInOutcome';

export function areaName(area: string): string {
  return { [labArea]: 'Exercises', [tutorialArea]: 'Tutorial' }[area] ?? 'Test';
}

/** Saves any student's work as hand-ins, and removes it. */
export function StoredWorkDialog(props: {
  session: StudentSession;
  author: Pick<Author, 'id' | 'name'>;
}): JSX.Element {
  const { session, author } = props;
  const [saved, setSaved] = useState<DownloadedHandIn>();
  const stored = session.authors().find(({ id }) => id === author.id);

  async function save(area: string): Promise<void> {
    const work = await session.workOf(author.id, area);
    setSaved(await downloadHandIn(work, storedContent(work)));
  }

  async function remove(): Promise<void> {
    await session.remove(author.id);
    closeDialog();
  }

  return (
    <Dialog
      title={author.name ? `${author.name}’s work` : 'Work with no name'}
      closeLabel="Keep it"
      buttons={
        <Button class="danger" onClick={remove}>
          Remove all of it
        </Button>
      }
    >
      <p>
        Removing deletes this student’s name, answers, tutorial, tests and
        earlier versions from this browser. It cannot be undone, so save first
        whatever is wanted. Other students’ work stays.
      </p>
      <p class="buttons">
        {stored?.areas.sort().map((area) => (
          <Button onClick={() => save(area)}>Save: {areaName(area)}</Button>
        ))}
      </p>
      <HandInOutcome saved={saved} />
    </Dialog>
  );
}
