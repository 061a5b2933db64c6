import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../components/Button';
import { closeDialog, openDialog } from '../components/Dialog';
import { useDroppedFiles } from '../components/FileChooser';
import { useEmitter } from '../components/hooks';
import { Notices, showNotice } from '../components/Notices';
import { focusSoon } from '../focus';
import type { StudentSession } from '../storage/StudentSession';
import type { StudentWork } from '../storage/StudentWork';
import { isEmbedded } from './downloadHandIn';
import { askBeforeLosingWork } from './leaving';
import { LoadDialog, loadWith } from './LoadDialog';
import type { Loader } from './LoadDialog';
import { StorageProblems } from './Saving';
import { StudentDialog } from './StudentDialog';
import { TextDialog, useDisplay } from './TextDialog';

/** Call it once, before the page is first drawn. */
export function startShell(session: StudentSession): void {
  askBeforeLosingWork(session.store);
  session.changed.on(() => {
    // A dialog is about the student for whom it was opened.
    closeDialog();
    focusSoon(session.work ? '#student' : '#who-title');
  });
  if (isEmbedded) {
    showNotice(
      'This page is shown inside another site, which may not let it keep ' +
        'your work or hand it in. Download this file, and open it.',
    );
  }
}

/** What the header's buttons do, once it is known who is there. */
export interface ShellActions {
  loader: Loader;
  onHandIn(): void;
  onSkip?(): void;
}

interface ShellProps {
  session: StudentSession;
  actions?: ShellActions;
  /** What the header begins with. */
  navigation?: ComponentChildren;
  notices?: ComponentChildren;
  children: ComponentChildren;
}

/** The header and the notices of the lab and of the tutorial. */
export function Shell(props: ShellProps): JSX.Element {
  const { session, actions } = props;
  const { work } = session;
  useDroppedFiles((files) =>
    actions
      ? loadWith(actions.loader, files)
      : showNotice('Say who is working, and then drop the file again.'),
  );
  return (
    <>
      <header>
        {actions?.onSkip && (
          <Button id="skip" class="primary" onClick={actions.onSkip}>
            Skip to your code
          </Button>
        )}
        {props.navigation}
        {work && actions && <Tools {...{ session, work, actions }} />}
      </header>
      <Notices>
        <StorageProblems store={session.store} />
        {props.notices}
      </Notices>
      {props.children}
    </>
  );
}

function Tools(props: {
  session: StudentSession;
  work: StudentWork;
  actions: ShellActions;
}): JSX.Element {
  const { session, work, actions } = props;
  useEmitter(session.store.changed);
  useDisplay(work);
  return (
    <div id="tools">
      <Button
        id="student"
        aria-haspopup="dialog"
        onClick={() =>
          openDialog(<StudentDialog session={session} work={work} />)
        }
      >
        <span class="unseen">Student: </span>
        {work.name || 'No name yet'}
      </Button>
      <Button
        id="text"
        title="Text size and spacing"
        onClick={() => openDialog(<TextDialog work={work} />)}
      >
        <span aria-hidden="true">Aa</span>
        <span class="unseen">Text size and spacing</span>
      </Button>
      <Button
        id="load"
        onClick={() => openDialog(<LoadDialog loader={actions.loader} />)}
      >
        Load
      </Button>
      <Button id="hand-in" class="primary" onClick={actions.onHandIn}>
        Hand in
      </Button>
    </div>
  );
}
