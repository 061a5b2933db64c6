import type { JSX } from 'preact';
import { Button } from '../components/Button';
import { closeDialog, Dialog } from '../components/Dialog';
import { Folded } from '../components/Folded';
import { FileListing } from '../components/Prose';
import type { Version } from '../storage/StudentWork';
import { localTimeText } from '../localTimeText';

interface VersionsDialogProps {
  title: string;
  versions: Version[];
  /** It must keep what it replaces. */
  onBringBack(version: Version): void;
}

export function VersionsDialog(props: VersionsDialogProps): JSX.Element {
  const rows = props.versions.map((version) => {
    const {
      keptAt,
      files,
      reason = 'From an earlier visit, or another tab',
    } = version;
    const bringBack = (): void => {
      closeDialog();
      props.onBringBack(version);
    };
    return (
      <div class="version">
        <Folded summary={`${localTimeText(keptAt)}: ${reason}`}>
          <FileListing files={files} />
        </Folded>
        <Button onClick={bringBack}>Bring back</Button>
      </div>
    );
  });
  return (
    <Dialog title={`Earlier versions of ${props.title}`}>
      <p>
        Your code is kept here when it passes, and before anything replaces it.
        {rows.length === 0 && ' That has not happened yet.'}
      </p>
      {rows}
    </Dialog>
  );
}
