import type { JSX } from 'preact';
import {
  lineOf,
  ownLines,
  withListing,
  withProjectFile,
} from '../../../tutorial/listings';
import type { StepListing } from '../../../tutorial/StepListing';
import { Button } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import { TextBlock } from '../../shared/components/Prose';
import { homework } from '../address';
import type { Project } from '../Project';
import { keepLastFile, keepOwnLines } from '../readersNotes';
import { isNarrow } from '../Workbench';
import type { Workbench } from '../Workbench';

interface ListingControlsProps {
  bench: Workbench;
  listing: StepListing;
  name: string;
  isMade: boolean;
  /** The step's goals are met, so a listing made another way is no lack. */
  isDone: boolean;
}

/** Ties a listing of the text to its place in the reader's files. */
export function ListingControls(props: ListingControlsProps): JSX.Element {
  const { bench, listing, isMade, isDone } = props;
  return (
    <>
      <Button class="link place" onClick={() => visit(bench, listing)}>
        {props.name}
      </Button>
      {isMade && <span class="state good">✓ Made</span>}
      {!isMade && !isDone && <span class="state">Not made yet</span>}
      {!isMade && (
        <Button class="make" onClick={() => make(bench, listing)}>
          Make this change for me
        </Button>
      )}
    </>
  );
}

function visit({ project, editor }: Workbench, listing: StepListing): void {
  const { path: file, before, after } = listing;
  if (!(file in project.files)) {
    if (after === undefined) return project.setNews(`You have no ${file}.`);
    if (before !== undefined) return askToReplaceFile(project, listing);
    project.change(withProjectFile(project.files, file, ''));
  }
  editor.goTo({ file, line: lineOf(project.files, listing) });
}

function make({ project, editor }: Workbench, listing: StepListing): void {
  const { path: file, hunk, after } = listing;
  if (!withListing(project.files, listing)) {
    return askToReplaceFile(project, listing);
  }
  warnOfLostMarks(project, [listing], () => {
    const files = withListing(project.files, listing) ?? project.files;
    if (after === undefined) project.keep(`Before ${file} was deleted`);
    project.change(files, [listing]);
    project.setNews(
      `${file} is ${after === undefined ? 'deleted' : 'changed'}.`,
    );
    if (after === undefined) return;
    keepLastFile(project, file);
    // On a phone, going to the editor would lose the reader's place.
    if (!isNarrow())
      editor.goTo({ file, line: hunk ? lineOf(files, listing) : 1 });
  });
}

/** Asks first, if making these listings would cost the step its marks. */
function warnOfLostMarks(
  project: Project,
  made: StepListing[],
  go: () => void,
): void {
  const { buttonSteps } = project.progressWith(made);
  const isLast = buttonSteps.length > project.progress.buttonSteps.length;
  if (!homework || !isLast) return go();
  const goOn = (): void => {
    closeDialog();
    go();
  };
  openDialog(
    <Dialog
      title="This step would earn no marks"
      closeLabel="I will make it myself"
      buttons={<Button onClick={goOn}>Make it, for no marks</Button>}
    >
      <p>
        With this one, the button will have made every listing of the step. The
        later steps can still earn theirs.
      </p>
    </Dialog>,
  );
}

function askToReplaceFile(project: Project, listing: StepListing): void {
  const { path, after } = listing;
  const { listings } = project;
  const made = listings
    .slice(0, listings.indexOf(listing) + 1)
    .filter((each) => each.path === path);
  const own = ownLines(project.files, listing);

  function replace(): void {
    closeDialog();
    warnOfLostMarks(project, made, () => {
      project.keep(`Before the tutorial’s ${path} was used`);
      keepOwnLines(project, listing);
      project.change(withProjectFile(project.files, path, after), made);
    });
  }

  const button = (
    <Button onClick={replace}>
      {after === undefined ? 'Delete it' : 'Use the tutorial’s file'}
    </Button>
  );
  openDialog(
    <Dialog title={`Replace ${path}?`} closeLabel="Cancel" buttons={button}>
      <p>
        {path in project.files
          ? `Your ${path} is not as this listing expects. It may have code of ` +
            'your own in it, or part of this change, or lack an earlier one.'
          : `You have no ${path}, which an earlier listing makes.`}
      </p>
      <p>
        You can have it as the tutorial does after this listing. What you have
        is kept in Earlier versions.
      </p>
      {own.length > 0 && (
        <>
          <p>These lines are your own. They will stay in view, to put back:</p>
          <TextBlock text={own.join('\n')} />
        </>
      )}
    </Dialog>,
  );
}
