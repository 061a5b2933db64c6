import type { JSX } from 'preact';
import { count } from '../../../../checker/count';
import { gradesCsv } from '../../../../grading/csv';
import { feedbackZip } from '../../../../grading/feedbackZip';
import { markingRemarks } from '../../../../grading/marking/applyMarking';
import { AnswerLink } from '../../../../grading/report/links';
import { reportPage } from '../../../../grading/report/reportPage';
import { openQuestions } from '../../../../grading/students';
import { listText } from '../../../../grading/text';
import { Button } from '../../../shared/components/Button';
import { useLoaded } from '../../../shared/components/hooks';
import { assignmentAddress } from '../../address';
import {
  assignmentTitle,
  markingFile,
  otherColumns,
} from '../../model/classes';
import { patch } from '../../model/DeskData';
import { deliver, loadPages } from '../../outputs';
import { Card, SaveButton, SaveCsv } from '../controls';
import { GradebookPanel } from '../GradebookPanel';
import type { ResultsProps } from './AssignmentProps';
import { Unfinished } from './Unfinished';

export function GiveBackTab(props: ResultsProps): JSX.Element | null {
  const { desk, own, results, isComplete } = props;
  if (!isComplete) return null;
  return (
    <>
      <Unfinished {...props} />
      <Unsettled {...props} />
      <div class="cards">
        <GradebookPanel
          desk={desk}
          title="For your platform’s gradebook"
          roster={results.roster}
          rows={results.rows}
          outOf={results.rows[0].outOf}
          choice={own.column}
          otherChoices={otherColumns(desk.store.data, own.classId, own)}
          onChoice={(column) =>
            desk.store.change(patch('assignments', own.id, { column }))
          }
        />
        <div class="stack">
          <ForStudents {...props} />
          <ForRecords {...props} />
        </div>
      </div>
    </>
  );
}

/** What the teacher should settle before the marks are recorded. */
function Unsettled({ own, results }: ResultsProps): JSX.Element | null {
  const { rows, schoolClass } = results;
  const asked = openQuestions(schoolClass);
  const flagged = rows.flatMap((row) =>
    row.cells
      .filter(({ flags }) => flags.length > 0)
      .map(({ exercise }) => ({ row, id: exercise.id })),
  );
  const blank = rows.filter(({ total }) => total === undefined);
  if (asked.length + flagged.length + blank.length === 0) return null;
  return (
    <ul class="flag">
      {asked.length > 0 && (
        <li>
          {count(asked.length, 'hand-in')} in doubt.{' '}
          <a href={assignmentAddress(own)}>Say whose the work is</a>
        </li>
      )}
      {flagged.length > 0 && (
        <li>
          {count(flagged.length, 'answer')}: changed since you marked, or marked
          differently by two markers.{' '}
          <AnswerLink {...flagged[0]}>Open the first</AnswerLink>
        </li>
      )}
      {blank.length > 0 && (
        <li>
          No total for {listText(blank.map(({ name }) => name))}.{' '}
          <a href={assignmentAddress(own)}>See the notes</a>
        </li>
      )}
    </ul>
  );
}

function ForStudents({ results: { rows } }: ResultsProps): JSX.Element {
  const { value } = useLoaded(() => feedbackZip(rows), [rows]);
  return (
    <Card title="For the students">
      <p>
        Each one’s mark, your comments and what to fix next. Upload it whole,
        after the gradebook.
      </p>
      <SaveButton
        class="primary"
        name="feedback.zip"
        make={async () => (await feedbackZip(rows)).zip}
      />
      {value?.notes.map((note) => (
        <p class="flag typed">{note}</p>
      ))}
    </Card>
  );
}

function ForRecords({ desk, own, results }: ResultsProps): JSX.Element {
  const { rows, exercises, schoolClass, marking } = results;
  async function report(): Promise<string> {
    const remarks = [...schoolClass.remarks, ...markingRemarks(rows, marking)];
    const { reportStyle } = await loadPages();
    return reportPage(
      assignmentTitle(own),
      rows,
      exercises,
      { ...schoolClass, remarks },
      reportStyle,
    );
  }
  return (
    <Card title="For your records">
      <p>
        Every mark for a spreadsheet, and a report with everyone’s code. Neither
        is for the class.
      </p>
      <p class="buttons">
        <SaveButton name="report.html" make={report} />
        <SaveCsv
          name="grades.csv"
          make={(commas) => gradesCsv(rows, exercises, commas)}
        />
      </p>
      <p class="hint">
        <Button
          class="link"
          onClick={() =>
            deliver('marking.json', markingFile(desk.store.data, own.id))
          }
        >
          Save my marking
        </Button>
        , for a second marker or for the command.
      </p>
    </Card>
  );
}
