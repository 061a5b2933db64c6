import type { JSX } from 'preact';
import { Button } from '../components/Button';
import { closeDialog, Dialog, openDialog } from '../components/Dialog';
import type { StudentSession } from '../storage/StudentSession';
import type { StudentWork } from '../storage/StudentWork';
import { NameForm } from './NameForm';
import { StoredWorkDialog } from './StoredWorkDialog';

/** What the name in the header opens. */
export function StudentDialog(props: {
  session: StudentSession;
  work: StudentWork;
}): JSX.Element {
  const { session, work } = props;
  const author = { id: work.authorId, name: work.name };
  return (
    <Dialog title={work.name || 'You have given no name'}>
      <p class="buttons">
        <Button onClick={() => session.leave()}>Change student</Button>
        <Button onClick={() => openDialog(<CorrectNameDialog work={work} />)}>
          {work.name ? 'Correct my name' : 'Give my name'}
        </Button>
        <Button
          onClick={() =>
            openDialog(<StoredWorkDialog {...{ session, author }} />)
          }
        >
          Save or remove my work
        </Button>
      </p>
      <p>
        Each student’s work is kept apart in this browser, and changing student
        loses none of it. Anyone who uses this browser can open it.
      </p>
      <p>
        A school may wipe the browser when you log out, and Safari may drop your
        work after a week without a visit. So end each lesson with Hand in.
      </p>
    </Dialog>
  );
}

export function CorrectNameDialog(props: { work: StudentWork }): JSX.Element {
  const { work } = props;
  const rename = (name: string): void => {
    work.rename(name);
    closeDialog();
  };
  return (
    <Dialog title="Your name" closeLabel="Cancel">
      <p>
        All the work here keeps its author, under this name. If it is not your
        work, cancel, and choose Change student.
      </p>
      {work.note('paper') !== undefined && (
        <p>You keep your paper too. Your teacher will see both names.</p>
      )}
      <NameForm action="Use this name" name={work.name} onName={rename} />
    </Dialog>
  );
}
