import type { JSX } from 'preact';
import { fromBase64 } from '../../../coursework/base64';
import { Button } from '../../shared/components/Button';
import { assignmentAddress, classAddress } from '../address';
import type { Desk } from '../Desk';
import {
  addClass,
  assignmentsOf,
  assignmentTitle,
  classesIn,
} from '../model/classes';
import { newId } from '../model/DeskData';
import { readDrop } from '../model/drop';
import { planDrop } from '../model/planDrop';
import { loadPages, saveDesk } from '../outputs';
import { Card } from './controls';
import { askText } from './dialogs';
import { AddFiles } from './DropDialog';

/** The teacher's classes or, on a first visit, where to begin. */
export function ClassesPage({ desk }: { desk: Desk }): JSX.Element {
  const { data, database } = desk.store;
  const classes = classesIn(data);
  const isFirstVisit = classes.length === 0 && database.access !== 'locked';
  return (
    <div class="page stack">
      <h2>{isFirstVisit ? 'Teach inheritance with a game' : 'Your classes'}</h2>
      <div class="cards">
        {isFirstVisit && <FirstSteps />}
        {classes.map(({ id, name }) => (
          <div class="panel">
            <h3>
              <a href={classAddress(id)}>{name}</a>
            </h3>
            <ul class="assignments">
              {assignmentsOf(data, id).map((each) => (
                <li>
                  <a href={assignmentAddress(each)}>{assignmentTitle(each)}</a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <Card
        title={isFirstVisit ? '3. Mark what comes back' : 'Add work'}
        class="drop"
      >
        <p>
          Drop your platform’s download on this page, with its gradebook if you
          have that. Or drop hand-ins, a folder, or a class that you saved.
          Nothing leaves this computer.
        </p>
        <p class="buttons">
          <AddFiles desk={desk} id="add-files" class="primary">
            Choose files
          </AddFiles>
          <AddFiles desk={desk} id="add-folder" isFolder>
            Choose a folder
          </AddFiles>
          <Button class="link" onClick={() => nameNewClass(desk)}>
            Start an empty class
          </Button>
          <Button class="link" onClick={() => openSample(desk)}>
            Try a sample class
          </Button>
        </p>
      </Card>
      <p class="hint">
        <Button class="link" onClick={saveDesk}>
          Save the desk as one file
        </Button>
        , to open with no network. It holds the solutions, and none of your
        classes.
      </p>
    </div>
  );
}

function FirstSteps(): JSX.Element {
  return (
    <>
      <Card title="1. Choose a lesson">
        <p>
          Each has timings, demonstrations for the projector, and its own lab.
        </p>
        <p>
          <a class="button" href="#lessons">
            See the lessons
          </a>
        </p>
      </Card>
      <Card title="2. Set work">
        <p>
          Save a lab, a test or homework as one file, and post it for your
          class.
        </p>
        <p>
          <a class="button" href="#set">
            Make an assignment
          </a>
        </p>
      </Card>
    </>
  );
}

function nameNewClass({ store }: Desk): void {
  askText({
    title: 'The class’s name',
    onText(name) {
      const id = newId();
      store.change(addClass(id, name));
      location.hash = classAddress(id);
    },
  });
}

async function openSample({ store, course }: Desk): Promise<void> {
  const { zip, gradebook } = (await loadPages()).sample;
  const files = [
    new File([fromBase64(zip)], 'sample-class.zip'),
    new File([gradebook], 'sample-gradebook.csv'),
  ].map((file) => ({ path: file.name, file }));
  const { items } = await readDrop(files, course);
  const classId = newId();
  const choices = { classId, className: 'Sample class', targets: {} };
  const { edit } = planDrop(store.data, items, choices, course);
  if (edit) store.change(edit);
  location.hash = assignmentAddress(assignmentsOf(store.data, classId)[0]);
}
