import type { JSX } from 'preact';
import {
  strayMarks,
  unmarkedProjects,
} from '../../../../grading/marking/applyMarking';
import { MarksTable } from '../../../../grading/report/MarksTable';
import { noteCards } from '../../../../grading/report/sections';
import { classHeadline } from '../../../../grading/summary';
import { listText } from '../../../../grading/text';
import { Button } from '../../../shared/components/Button';
import { openDialog } from '../../../shared/components/Dialog';
import { assignmentAddress } from '../../address';
import { isSameFolder } from '../../authoring/OwnExercises';
import { patch } from '../../model/DeskData';
import { Card, Select } from '../controls';
import type { SelectChoice } from '../controls';
import type { ResultsProps } from './AssignmentProps';
import { Unfinished } from './Unfinished';
import { WeightsDialog } from './WeightsDialog';

export function ResultsTab(props: ResultsProps): JSX.Element {
  const { desk, own, results, isComplete } = props;
  const { rows, exercises, schoolClass, marking } = results;
  const remarks = [
    ...schoolClass.remarks,
    ...unmarkedProjects(rows),
    ...strayMarks(rows, marking),
  ];
  return (
    <>
      {isComplete && (
        <div class="bar onwards">
          <p class="lead">{classHeadline(rows, exercises)}</p>
          <Button
            onClick={() =>
              openDialog(<WeightsDialog desk={desk} id={own.id} />)
            }
          >
            Weights and lateness
          </Button>
          <a class="button primary" href={assignmentAddress(own, 'give')}>
            Get the files
          </a>
        </div>
      )}
      <NewerVersions {...props} />
      {isComplete && <Unfinished {...props} />}
      <NameQuestions {...props} />
      <div class="report results" onClick={showNote}>
        <div>
          <MarksTable rows={rows} exercises={exercises} />
        </div>
        <div>{isComplete && noteCards(rows, { ...schoolClass, remarks })}</div>
      </div>
    </>
  );
}

/** The address says which assignment is open, so a note's link must keep it. */
function showNote(event: Event): void {
  const link = (event.target as Element).closest('a');
  if (!link?.hash.startsWith('#note-')) return;
  event.preventDefault();
  const note = document.querySelector<HTMLElement>(link.hash);
  note?.closest('details')?.setAttribute('open', '');
  note?.focus();
}

function NewerVersions({ desk, own }: ResultsProps): JSX.Element | null {
  const { store } = desk;
  const others = Object.entries(own.versions).flatMap(([id, folder]) => {
    const { proved = folder } = store.data.exercises[id] ?? {};
    return isSameFolder(folder, proved) ? [] : [[id, proved] as const];
  });
  if (others.length === 0) return null;
  const ids = listText(others.map(([id]) => id));
  const versions = { ...own.versions, ...Object.fromEntries(others) };
  const use = (): void =>
    store.change(
      patch('assignments', own.id, { versions }),
      `It is marked by the other version of ${ids}.`,
    );
  return (
    <p class="hint">
      This is marked by {ids} as it was set. Your exercises has another version.{' '}
      <Button class="link" onClick={use}>
        Mark by that version
      </Button>
    </p>
  );
}

function NameQuestions(props: ResultsProps): JSX.Element | null {
  const { desk, own } = props;
  const { questions } = props.results.schoolClass;
  if (questions.length === 0) return null;
  return (
    <Card title="Whose is it?" class="questions">
      {questions.map(({ key, text, choices, answer }) => {
        const values = [null, ...choices.map(({ value }) => value)];
        const labels = ['Not decided', ...choices.map(({ label }) => label)];
        const chosen = Math.max(0, values.indexOf(answer ?? null));
        return (
          <Select
            key={key}
            label={text}
            class={chosen === 0 ? 'flag' : ''}
            value={`${chosen}`}
            choices={labels.map((label, at): SelectChoice => [`${at}`, label])}
            onChange={(at) =>
              desk.store.decide(own.id, [
                { about: ['owner', key], value: values[Number(at)] },
              ])
            }
          />
        );
      })}
    </Card>
  );
}
