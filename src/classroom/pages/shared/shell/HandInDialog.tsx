import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/Button';
import { Dialog, openDialog } from '../components/Dialog';
import { focusSoon } from '../focus';
import type { StudentSession } from '../storage/StudentSession';
import type { HandInContent } from '../storage/storedContent';
import type { StudentWork } from '../storage/StudentWork';
import { downloadHandIn, unpacksZips } from './downloadHandIn';
import type { DownloadedHandIn } from './downloadHandIn';
import { HandInOutcome } from './HandInOutcome';
import { noteDownload } from './leaving';
import { NameForm } from './NameForm';
import { StoredWorkDialog } from './StoredWorkDialog';
import { CorrectNameDialog } from './StudentDialog';

interface HandInDialogProps {
  session: StudentSession;
  work: StudentWork;
  /** What the file holds, in a sentence or two. */
  about: string;
  content(): HandInContent;
  children?: ComponentChildren;
}

export function HandInDialog(props: HandInDialogProps): JSX.Element {
  const { session, work } = props;
  const [saved, setSaved] = useState<DownloadedHandIn>();

  async function save(extension?: string): Promise<void> {
    await work.store.reload();
    setSaved(await downloadHandIn(work, props.content(), extension));
    noteDownload();
  }

  async function nameAndSave(name: string): Promise<void> {
    work.rename(name);
    await save();
    // The form, which had the keys, is gone.
    focusSoon('#dialog .primary');
  }

  function askToRemove(): void {
    const author = { id: work.authorId, name: work.name };
    openDialog(<StoredWorkDialog session={session} author={author} />);
  }

  return (
    <Dialog
      title="Hand in"
      buttons={
        <Button onClick={askToRemove}>
          Remove my work from this computer…
        </Button>
      }
    >
      <p>
        {props.about} Give it to your teacher, and keep a copy: Load brings it
        back on any computer.
      </p>
      {!work.name ? (
        <NameForm action="Download the hand-in" onName={nameAndSave} />
      ) : (
        <p class="buttons">
          <Button class="primary" autofocus onClick={() => save()}>
            Download the hand-in
          </Button>
          <span>
            It is <b>{work.name}</b>’s work.
          </span>
          <Button
            class="link"
            onClick={() => openDialog(<CorrectNameDialog work={work} />)}
          >
            Correct my name
          </Button>
          <Button class="link" onClick={() => session.leave()}>
            I am another student
          </Button>
        </p>
      )}
      <HandInOutcome saved={saved} />
      {unpacksZips && work.name && (
        <p class="hint">
          Safari unpacks a zip, so your file ends in .fallingclasses: upload it
          as it is. If only a zip will do, choose Compress on the folder that
          Safari makes of this:{' '}
          <Button class="link" onClick={() => save('zip')}>
            Download a zip
          </Button>
        </p>
      )}
      {props.children}
    </Dialog>
  );
}
