import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { count } from '../../../checker/count';
import { nameForFile } from '../../../coursework/names';
import { mostWeight } from '../../../grading/marking/Decision';
import { openQuestions } from '../../../grading/students';
import { classHeadline } from '../../../grading/summary';
import { Button } from '../../shared/components/Button';
import { assignmentAddress } from '../address';
import type { Desk } from '../Desk';
import { classFileText } from '../model/classFile';
import { assignmentsOf, assignmentTitle, workOf } from '../model/classes';
import { patch, put } from '../model/DeskData';
import type { ClassAssignment } from '../model/DeskData';
import { rosterItem } from '../model/drop';
import { rosterIn } from '../model/rosters';
import { whatIsNeeded } from '../model/whatWasSet';
import { deliver } from '../outputs';
import { resultsOf } from '../results';
import type { AssignmentProps } from './assignment/AssignmentProps';
import { NumberBox, Card } from './controls';
import { askText } from './dialogs';
import { AddFiles, previewDrop } from './DropDialog';
import { UnitGrade } from './UnitGrade';
import type { ClassProps } from './UnitGrade';

export function ClassPage({ desk, stored }: ClassProps): JSX.Element {
  const { store, grader } = desk;
  const { id, name } = stored;
  const assignments = assignmentsOf(store.data, id);
  const ids = assignments.map((each) => each.id);
  useLayoutEffect(() => grader.grade(ids), [ids.join()]);

  const rename = (): void =>
    askText({
      title: 'The class’s name',
      value: name,
      onText: (text) =>
        store.change(patch('classes', id, { name: text || name })),
    });
  const save = (): void =>
    deliver(
      `${nameForFile(name) || 'my'}-class.json`,
      classFileText(store.data, id),
    );
  return (
    <div class="page stack">
      <div class="bar heading">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <Button class="link" onClick={rename}>
          Rename
        </Button>
        <Button
          class="link"
          onClick={() =>
            store.change(put('classes', id), `${name} is removed.`)
          }
        >
          Remove the class
        </Button>
        <Button onClick={save}>Save the class to a file</Button>
      </div>
      <Card title="Assignments">
        <ul class="rows">
          {assignments.map((own) => (
            <AssignmentLine key={own.id} desk={desk} own={own} />
          ))}
        </ul>
        <p class="buttons">
          <AddFiles desk={desk} id="add-files" class="primary">
            Add hand-ins
          </AddFiles>
          <AddFiles desk={desk} id="add-folder" isFolder>
            Add a folder
          </AddFiles>
          <span class="hint">
            Or drop them on this page. They bring their assignment with them.
          </span>
        </p>
      </Card>
      <RosterPanel desk={desk} stored={stored} />
      {assignments.length > 0 && <UnitGrade desk={desk} stored={stored} />}
    </div>
  );
}

function AssignmentLine({ desk, own }: AssignmentProps): JSX.Element {
  const title = assignmentTitle(own);
  return (
    <li>
      <span>
        <a href={assignmentAddress(own)}>{title}</a>{' '}
        <span class="hint">{stateText(desk, own)}</span>
      </span>
      <NumberBox
        label="Weight"
        fullLabel={`Weight of ${title}`}
        value={own.weight}
        most={mostWeight}
        onChange={(weight) =>
          desk.store.change(
            patch('assignments', own.id, { weight: weight ?? 1 }),
          )
        }
      />
    </li>
  );
}

const needTexts = {
  assignment: 'Open it, and say what you set.',
  word: 'Open it, and give the test’s word.',
  exercises: 'Open it: one of its exercises is missing.',
};

function stateText(desk: Desk, own: ClassAssignment): string {
  const { store, grader } = desk;
  const hasWork = workOf(store.data, own.id).length > 0;
  if (!hasWork) return 'No hand-ins yet, so it does not count.';
  const { isComplete, failure, done, students } = grader.progressOf(own.id);
  const need = whatIsNeeded(own, desk.course);
  if (need) return needTexts[need];
  if (failure) return 'It could not be marked. Open it to see why.';
  const results = resultsOf(desk, own.id);
  if (!isComplete || !results)
    return students > 0 ? `${done} of ${students} marked…` : 'Waiting…';
  const { rows, exercises, schoolClass } = results;
  const asked = openQuestions(schoolClass);
  return [
    classHeadline(rows, exercises),
    asked.length > 0 && `${count(asked.length, 'question')} for you.`,
    rows[0]?.outOf === 0 && 'It carries no marks.',
  ]
    .filter(Boolean)
    .join(' ');
}

function RosterPanel({ desk, stored }: ClassProps): JSX.Element {
  const { id, roster } = stored;
  const paste = (): void =>
    askText({
      title: 'Paste names',
      advice: 'A name on each line, or cells copied from a spreadsheet.',
      rows: 10,
      onText(text) {
        const items = [rosterItem('Pasted names', text)];
        // The preview takes this dialog's place, once that has closed.
        queueMicrotask(() =>
          previewDrop(desk, async () => ({ items, problems: [] })),
        );
      },
    });
  const remove = (): void =>
    desk.store.change(
      patch('classes', id, { roster: undefined }),
      'The roster is removed.',
    );
  return (
    <Card title="Roster">
      <p class="buttons">
        {roster ? (
          <span>
            <bdi>{roster.name}</bdi>:{' '}
            {count(rosterIn(roster).people.length, 'student')}.
          </span>
        ) : (
          <span>
            A roster shows who sent nothing, and joins a student’s assignments.
            Your gradebook’s export serves as one.
          </span>
        )}
        <AddFiles desk={desk} id="add-roster">
          {roster ? 'Choose another' : 'Choose a file'}
        </AddFiles>
        <Button onClick={paste}>Paste names</Button>
        {roster && (
          <Button class="link" onClick={remove}>
            Remove the roster
          </Button>
        )}
      </p>
    </Card>
  );
}
