import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../checker/count';
import {
  exerciseAssignment,
  tutorialAssignment,
} from '../../../coursework/Assignment';
import type { Assignment } from '../../../coursework/Assignment';
import { inCourseOrder } from '../../../coursework/exerciseId';
import { Button } from '../../shared/components/Button';
import { useLoaded } from '../../shared/components/hooks';
import { addressParts } from '../address';
import type { Desk } from '../Desk';
import { classChoices, recordSetWork } from '../model/classes';
import { saveHomework, saveLab } from '../outputs';
import { TestForm } from '../papers/TestForm';
import type { SetWorkProps } from './whatToSet';
import { Checkbox, Select, TextBox } from './controls';
import { ExerciseTicks, StepBoxes } from './whatToSet';

const kinds = [
  { id: 'lab', name: 'A lab', Form: LabForm },
  { id: 'test', name: 'A test', Form: TestForm },
  { id: 'tutorial', name: 'Tutorial homework', Form: HomeworkForm },
];

export function SetWorkPage({ desk }: { desk: Desk }): JSX.Element {
  const { store } = desk;
  const wanted = kinds.find(({ id }) => id === addressParts()[1]);
  const [open, setOpen] = useState(wanted ?? kinds[0]);
  const [title, setTitle] = useState('');
  const [classId, setClassId] = useState('');
  const classes = classChoices(store.data);
  const onSet = (assignment: Assignment, word?: string): void => {
    const edit = recordSetWork(store.data, assignment, classId, word);
    if (edit) store.change(edit);
  };
  return (
    <div class="page stack">
      <h2>Set work</h2>
      <p class="buttons choices">
        {kinds.map((kind) => (
          <Button aria-pressed={kind === open} onClick={() => setOpen(kind)}>
            {kind.name}
          </Button>
        ))}
      </p>
      <div class="panel">
        <p class="buttons">
          <TextBox
            label="Title"
            placeholder="Such as Lab 2"
            value={title}
            onInput={setTitle}
          />
          {classes.length > 0 && (
            <Select
              label="For"
              value={classId}
              choices={[['', 'Any class'], ...classes]}
              onChange={setClassId}
            />
          )}
        </p>
        <open.Form desk={desk} title={title} onSet={onSet} />
      </div>
    </div>
  );
}

function LabForm({ desk, title, onSet }: SetWorkProps): JSX.Element {
  const { course, store, ownExercises } = desk;
  const [ticked, setTicked] = useState<string[]>([]);
  const [hints, setHints] = useState(true);
  const [solutions, setSolutions] = useState(false);
  const proved = Object.entries(store.data.exercises).flatMap(([id, own]) =>
    own.proved ? [{ id, folder: own.proved }] : [],
  );
  const own = useLoaded(
    () =>
      Promise.all(
        proved.map(({ id, folder }) => ownExercises.read(id, folder)),
      ),
    [JSON.stringify(proved)],
  );
  const all = [...course.exercises, ...(own.value ?? [])].sort(inCourseOrder);
  const exercises = all.filter(({ id }) => ticked.includes(id));
  const minutes = exercises.reduce((sum, each) => sum + each.minutes, 0);
  const isEmpty = exercises.length === 0;

  async function save(extension: 'html' | 'zip'): Promise<void> {
    const assignment = exerciseAssignment(title, exercises);
    await saveLab(
      { ...course, exercises },
      { solutions, hints, assignment },
      extension,
    );
    onSet(assignment);
  }

  return (
    <>
      <ExerciseTicks
        labels={all.map(({ id, label, title }) => [id, `${label}. ${title}`])}
        ticked={ticked}
        onChange={setTicked}
      />
      {own.problem && <p class="flag">{own.problem}</p>}
      <p class="buttons">
        <Checkbox label="With hints" checked={hints} onChange={setHints} />
        <Checkbox
          label="With solutions"
          checked={solutions}
          onChange={setSolutions}
        />
      </p>
      <p class="buttons">
        <Button class="primary" disabled={isEmpty} onClick={() => save('html')}>
          Save the lab as one file
        </Button>
        <Button disabled={isEmpty} onClick={() => save('zip')}>
          Save the lab as a zip
        </Button>
      </p>
      <p class="hint" role="status">
        {isEmpty
          ? 'Tick at least one exercise.'
          : `${count(exercises.length, 'exercise')}, about ${minutes} minutes. Post the one file for your class to open in a browser, or unpack the zip on a web host.`}
      </p>
    </>
  );
}

function HomeworkForm({ title, onSet }: SetWorkProps): JSX.Element {
  const [steps, setSteps] = useState({ first: 10, last: 19 });
  async function save(): Promise<void> {
    const assignment = tutorialAssignment(title, steps.first, steps.last);
    await saveHomework(assignment);
    onSet(assignment);
  }
  return (
    <>
      <p>
        The file holds those steps with their editor, and needs no network. A
        student with no project yet starts from the first step’s code. The mark
        is the share of the steps’ goals that are met.
      </p>
      <StepBoxes steps={steps} onChange={setSteps} />
      <p>
        <Button class="primary" onClick={save}>
          Save the homework as one file
        </Button>
      </p>
    </>
  );
}
