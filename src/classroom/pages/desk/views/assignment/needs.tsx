// What the desk asks, once, when the hand-ins cannot say.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../checker/count';
import { tutorialAssignment } from '../../../../coursework/Assignment';
import { labelOfId, nameOfId } from '../../../../coursework/exerciseId';
import { isWordOf } from '../../../../coursework/papers/Paper';
import { sortByAssignment } from '../../../../grading/batches';
import { listText } from '../../../../grading/text';
import { Button, Form } from '../../../shared/components/Button';
import {
  assignmentTitle,
  downloadsOf,
  provedVersions,
  setAssignment,
} from '../../model/classes';
import { patch } from '../../model/DeskData';
import {
  exercisesWorkedOn,
  idsSetBy,
  lackingExercises,
  setExercises,
} from '../../model/whatWasSet';
import { Card, TextBox } from '../controls';
import { ExerciseTicks, StepBoxes } from '../whatToSet';
import type { AssignmentProps } from './AssignmentProps';

export function WhatWasSet(
  props: AssignmentProps & { onDone?(): void },
): JSX.Element {
  const { store, course } = props.desk;
  const { id, assignment } = props.own;
  const [batch] = sortByAssignment(downloadsOf(store.data, id));
  const isTutorial = (assignment ?? batch)?.kind === 'tutorial';
  const [title, setTitle] = useState(assignment?.title ?? '');
  const [ticked, setTicked] = useState(idsSetBy(assignment));
  const [steps, setSteps] = useState(
    assignment?.kind === 'tutorial' ? assignment : { first: 0, last: 0 },
  );
  const isChosen = isTutorial
    ? 0 < steps.first && steps.first <= steps.last
    : ticked.length > 0;

  const worked = exercisesWorkedOn(store.data, id, course);
  const proved = Object.keys(store.data.exercises).filter(
    (each) => store.data.exercises[each].proved,
  );
  const ids = new Set([
    ...course.exercises.map((each) => each.id),
    ...proved,
    ...ticked,
  ]);
  const labels = [...ids].sort().map((each): [string, string] => {
    const name =
      course.exercises.find((e) => e.id === each)?.title ?? nameOfId(each);
    const handIns = worked.get(each);
    return [
      each,
      `${labelOfId(each)}. ${name}${handIns ? ` (in ${count(handIns, 'hand-in')})` : ''}`,
    ];
  });

  function decide(): void {
    const edit = isTutorial
      ? setAssignment(id, tutorialAssignment(title, steps.first, steps.last))
      : setExercises(id, title, ticked, course);
    store.change(edit, assignment && 'What was set is changed.');
    props.onDone?.();
  }

  return (
    <Card title="What did you set?">
      <p>
        {!assignment && 'These hand-ins do not say. '}Everybody’s total is out
        of what you choose here, whatever else they did.
      </p>
      <p>
        <TextBox
          label="Title"
          placeholder="Such as Lab 2"
          value={title}
          onInput={setTitle}
        />
      </p>
      {isTutorial ? (
        <StepBoxes steps={steps} onChange={setSteps} />
      ) : (
        <ExerciseTicks labels={labels} ticked={ticked} onChange={setTicked} />
      )}
      <p>
        <Button class="primary" disabled={!isChosen} onClick={decide}>
          That is what I set
        </Button>
      </p>
    </Card>
  );
}

/** Feedback gives the key away, so marking needs the word as printing does. */
export function TestWord({ desk, own }: AssignmentProps): JSX.Element {
  const { id, assignment } = own;
  const [word, setWord] = useState('');
  const [isWrong, setWrong] = useState(false);
  async function mark(): Promise<void> {
    if (assignment?.kind !== 'test') return;
    if (await isWordOf(word, assignment.test))
      desk.store.change(patch('assignments', id, { word }));
    else setWrong(true);
  }
  return (
    <Card title="These are papers of a test">
      <Form class="bar" onSubmit={mark}>
        <TextBox label="The test’s word" value={word} onInput={setWord} />
        <button class="primary">Mark them</button>
        <span class="bad" role="alert">
          {isWrong && 'That is not the word of this test.'}
        </span>
      </Form>
    </Card>
  );
}

export function LackingExercises({ desk, own }: AssignmentProps): JSX.Element {
  const { store, course } = desk;
  const { data } = store;
  const lacking = lackingExercises(own, course);
  const here = lacking.flatMap((id) => {
    const proved = data.exercises[id]?.proved;
    return proved ? [[id, proved] as const] : [];
  });
  const fitting = own.assignment ? provedVersions(data, own.assignment) : {};
  const others = here.map(([id]) => id).filter((id) => !fitting[id]);
  const versions = { ...own.versions, ...Object.fromEntries(here) };
  const use = (): void =>
    store.change(
      patch('assignments', own.id, { versions }),
      `It is marked by this desk’s ${listText(lacking)}.`,
    );
  const rest = idsSetBy(own.assignment).filter((id) => !lacking.includes(id));
  const leaveOut = (): void =>
    store.change(
      setExercises(own.id, assignmentTitle(own), rest, course),
      `The totals leave out ${listText(lacking)}.`,
    );
  return (
    <Card title="An exercise is missing">
      <p>
        This assignment sets {listText(lacking)}, and has no copy to mark by.
      </p>
      {others.length > 0 && (
        <p class="flag">
          This desk’s {listText(others)} has another starter than the students
          had, so it may fail right answers.
        </p>
      )}
      {(here.length < lacking.length || others.length > 0) && (
        <p>
          Open the one that was set under <a href="#own">Your exercises</a>, and
          then come back.
        </p>
      )}
      <p class="buttons">
        {here.length === lacking.length && (
          <Button class={others.length > 0 ? '' : 'primary'} onClick={use}>
            Use the version on this desk
          </Button>
        )}
        {rest.length > 0 && (
          <Button onClick={leaveOut}>Mark only the other exercises</Button>
        )}
      </p>
    </Card>
  );
}
