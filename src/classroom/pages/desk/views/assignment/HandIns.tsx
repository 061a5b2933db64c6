import type { JSX } from 'preact';
import { Button } from '../../../shared/components/Button';
import { assignmentTitle, workOf } from '../../model/classes';
import { patch, put } from '../../model/DeskData';
import type { DeskEdit } from '../../model/DeskData';
import { Card } from '../controls';
import { AddFiles } from '../DropDialog';
import type { AssignmentProps } from './AssignmentProps';

/** The files that an assignment was given. */
export function HandIns({ desk, own }: AssignmentProps): JSX.Element {
  const { store } = desk;
  const work = workOf(store.data, own.id);
  const item = (name: string, removal: DeskEdit): JSX.Element => (
    <li>
      <bdi>{name}</bdi>
      <Button
        class="link"
        aria-label={`Remove ${name}`}
        onClick={() => store.change(removal, `${name} is removed.`)}
      >
        Remove
      </Button>
    </li>
  );
  const remove = (): void =>
    store.change(
      put('assignments', own.id),
      `${assignmentTitle(own)} is removed.`,
    );
  return (
    <Card title="Hand-ins" class="drop">
      <p>
        {work.length > 0
          ? 'Drop late work, or a colleague’s marking, on this page. Your marks stay.'
          : 'There are none yet. Drop your platform’s download on this page.'}
      </p>
      <ul class="chosen">
        {work.map(({ id, name }) => item(name, put('work', id)))}
        {own.worksheet &&
          item(
            own.worksheet.name,
            patch('assignments', own.id, { worksheet: undefined }),
          )}
      </ul>
      <p class="buttons">
        <AddFiles desk={desk} id="add-files">
          Add files
        </AddFiles>
        <AddFiles desk={desk} id="add-folder" isFolder>
          Add a folder
        </AddFiles>
        <Button class="link" onClick={remove}>
          Remove the assignment
        </Button>
      </p>
    </Card>
  );
}
