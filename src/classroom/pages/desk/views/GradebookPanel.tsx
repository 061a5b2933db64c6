import type { JSX } from 'preact';
import { count } from '../../../checker/count';
import { InputError } from '../../../coursework/InputError';
import { ChoiceNeeded } from '../../../grading/roster/chooseColumn';
import type { GradebookChoice } from '../../../grading/roster/chooseColumn';
import { marksInOrder } from '../../../grading/roster/fillGradebook';
import type {
  FilledGradebook,
  StudentMark,
} from '../../../grading/roster/fillGradebook';
import type { Roster } from '../../../grading/roster/Roster';
import { listText } from '../../../grading/text';
import { Button } from '../../shared/components/Button';
import type { Desk } from '../Desk';
import type { ChosenColumn } from '../model/classes';
import { filledOrRefused } from '../model/rosters';
import { news } from '../news';
import {
  Card,
  Checkbox,
  choicesOf,
  NumberBox,
  SaveButton,
  Select,
} from './controls';
import { AddFiles } from './DropDialog';

const mostPoints = 100_000;

interface GradebookProps {
  desk: Desk;
  title: string;
  roster?: Roster;
  rows: StudentMark[];
  /** What the desk shows the marks out of. */
  outOf: number;
  choice: GradebookChoice;
  /** The columns that the class's other marks go to. */
  otherChoices: ChosenColumn[];
  onChoice(choice: GradebookChoice): void;
}

/** The teacher's own export, filled in, and what importing it will change. */
export function GradebookPanel(props: GradebookProps): JSX.Element {
  const { desk, roster } = props;
  return (
    <Card title={props.title}>
      {roster?.gradebook ? (
        <Filling {...props} roster={roster} />
      ) : (
        <p>
          Choose your platform’s gradebook export, or Moodle’s grading
          worksheet, and it comes back filled in.
        </p>
      )}
      <p class="buttons">
        <AddFiles
          desk={desk}
          id="add-export"
          class={roster?.gradebook ? 'link' : ''}
        >
          {roster?.gradebook ? 'Choose a newer export' : 'Choose your export'}
        </AddFiles>
      </p>
      {roster && <Copying {...props} roster={roster} />}
    </Card>
  );
}

function Filling(props: GradebookProps & { roster: Roster }): JSX.Element {
  const { roster, rows, choice, onChoice } = props;
  const { columns = [], platform } = roster.gradebook ?? {};
  const filled = filledOrRefused(roster, rows, choice);
  const isFilled = !(filled instanceof InputError);
  const column = isFilled ? filled.column.heading : (choice.column ?? '');
  const sharers = props.otherChoices.filter((each) => each.column === column);
  const chosen = columns.find(({ heading }) => heading === column);
  const needsScale = chosen && !chosen.outOf;
  const headings = columns.map(({ heading }) => heading);
  return (
    <>
      <p class="buttons">
        {platform !== 'Moodle' && (
          <Select
            label="Column"
            value={chosen ? column : ''}
            choices={[['', 'Choose one'], ...choicesOf(headings)]}
            onChange={(heading) => onChoice({ column: heading || undefined })}
          />
        )}
        {needsScale && <Scale {...props} label="It is marked out of" />}
        {isFilled && (
          <SaveButton
            class="primary"
            name={filled.fileName}
            make={() => filled.content}
          />
        )}
      </p>
      {platform !== 'Moodle' && sharers.length > 0 && (
        <p class="flag">
          You chose this column for{' '}
          {listText(sharers.map(({ title }) => title))} too. The later import
          replaces the earlier one.
        </p>
      )}
      {platform === 'Canvas' && rows.some(({ penalty }) => penalty) && (
        <Checkbox
          label="Take off my late penalty: this course has no late policy in Canvas"
          checked={Boolean(choice.withPenalty)}
          onChange={(withPenalty) => onChoice({ ...choice, withPenalty })}
        />
      )}
      {isFilled ? <Changes {...filled} /> : <p>{refusalText(filled)}</p>}
    </>
  );
}

function Scale(
  props: GradebookProps & { label: string; placeholder?: string },
): JSX.Element {
  const { choice, onChoice, label, placeholder } = props;
  return (
    <NumberBox
      label={label}
      placeholder={placeholder}
      value={choice.outOf ?? null}
      most={mostPoints}
      onChange={(outOf) => onChoice({ ...choice, outOf: outOf || undefined })}
    />
  );
}

function refusalText(refusal: InputError): string {
  if (!(refusal instanceof ChoiceNeeded)) return refusal.message;
  return refusal.need === 'column'
    ? 'Choose the column that these marks are for.'
    : 'The export does not say what it is marked out of.';
}

function Changes({ changes, skipped, advice }: FilledGradebook): JSX.Element {
  return (
    <>
      {advice.map((line) => (
        <p class="hint">{line}</p>
      ))}
      <table class="plain">
        <caption>
          Importing it will change {count(changes.length, 'mark')}
        </caption>
        <tbody>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Now</th>
            <th scope="col">Will be</th>
          </tr>
          {skipped.map(({ name, reason }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td colSpan={2} class="hint">
                Left alone, as this student {reason}
              </td>
            </tr>
          ))}
          {changes.map(({ name, before, after }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{before || '–'}</td>
              <td>{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Google Classroom and Teams import nothing. */
function Copying(
  props: GradebookProps & { roster: Roster },
): JSX.Element | null {
  const { roster, rows, choice } = props;
  const platform = roster.gradebook?.platform;
  if (platform === 'Canvas' || platform === 'Moodle') return null;
  const chosen = roster.gradebook?.columns.find(
    ({ heading }) => heading === choice.column,
  );
  const outOf = chosen?.outOf ?? choice.outOf ?? props.outOf;
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(marksInOrder(roster, rows, outOf));
    news.emit(
      `The marks are copied, out of ${outOf}: a line for each student in ${roster.file}.`,
    );
  }
  return (
    <p class="buttons">
      <Button onClick={copy}>Copy the marks in the roster’s order</Button>
      {chosen ? (
        <span>out of {outOf}</span>
      ) : (
        <Scale {...props} label="out of" placeholder={`${outOf}`} />
      )}
      <span class="hint">
        For Google Classroom or Teams, which import nothing.
      </span>
    </p>
  );
}
