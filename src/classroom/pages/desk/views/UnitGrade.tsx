import type { JSX } from 'preact';
import type { MissingWork } from '../../../grading/marking/applyMarking';
import {
  unfinishedParts,
  unfinishedText,
} from '../../../grading/marking/unfinished';
import {
  countsInUnit,
  percent,
  unitCsv,
  unitGrade,
} from '../../../grading/unitGrade';
import type {
  UnitAssignment,
  UnitCell,
  UnitRow,
} from '../../../grading/unitGrade';
import { listText } from '../../../grading/text';
import { assignmentAddress } from '../address';
import type { Desk } from '../Desk';
import {
  assignmentsOf,
  assignmentTitle,
  otherColumns,
  workOf,
} from '../model/classes';
import { patch } from '../model/DeskData';
import type { ClassAssignment, StoredClass } from '../model/DeskData';
import { rosterIn } from '../model/rosters';
import { whatIsNeeded } from '../model/whatWasSet';
import { resultsOf } from '../results';
import { Card, SaveCsv, Select } from './controls';
import { GradebookPanel } from './GradebookPanel';
import { PauseButton } from './assignment/Progress';

export interface ClassProps {
  desk: Desk;
  stored: StoredClass;
}

type Column = UnitAssignment & { own: ClassAssignment };

/** Students against assignments, and their weighted totals. */
export function UnitGrade({ desk, stored }: ClassProps): JSX.Element | null {
  const { store, grader } = desk;
  const counted = assignmentsOf(store.data, stored.id).filter(
    ({ id, weight }) => weight > 0 && workOf(store.data, id).length > 0,
  );
  if (counted.length === 0) return null;
  const waiting = counted.filter(({ id }) => !grader.progressOf(id).isComplete);
  const isChecking = waiting.some(
    (own) =>
      !whatIsNeeded(own, desk.course) && !grader.progressOf(own.id).failure,
  );
  const waitsFor = (text: string): JSX.Element => (
    <Card title="Unit grade">
      <p role="status">
        It waits for {text} A weight of 0 leaves an assignment out.
      </p>
      {isChecking && <PauseButton desk={desk} />}
    </Card>
  );
  if (waiting.length > 0) {
    return waitsFor(`${listText(waiting.map(assignmentTitle))} to be marked.`);
  }

  const columns = counted
    .flatMap((own): Column[] => {
      const results = resultsOf(desk, own.id);
      const title = assignmentTitle(own);
      const hasOwnRoster = Boolean(own.worksheet);
      return results
        ? [{ ...results, own, title, weight: own.weight, hasOwnRoster }]
        : [];
    })
    .filter(countsInUnit);
  const blind = columns.filter(({ rows }) => rows.some((it) => it.isAnonymous));
  if (blind.length > 0) {
    return waitsFor(
      `the names in ${listText(blind.map(({ title }) => title))}. Once your ` +
        'platform shows them, download the hand-ins again and drop them here, ' +
        'with any new worksheet. Your marks stay.',
    );
  }
  const roster = stored.roster && rosterIn(stored.roster);
  const rows = unitGrade(columns, roster);
  return (
    <>
      <Card title="Unit grade">
        <p class="hint">
          In percent. A student with missing work has no grade until you say
          that it is 0 or excused.
        </p>
        {columns.flatMap(({ own, title, rows }) =>
          unfinishedParts(rows).map((part) => (
            <p class="flag">
              <a href={assignmentAddress(own)}>{title}</a>:{' '}
              {unfinishedText(part)}
            </p>
          )),
        )}
        <UnitTable
          desk={desk}
          columns={columns}
          rows={rows}
          hasRoster={Boolean(roster)}
        />
        <p class="buttons">
          <SaveCsv
            name="unit-grades.csv"
            make={(commas) => unitCsv(rows, columns, commas)}
          />
        </p>
      </Card>
      <GradebookPanel
        desk={desk}
        title="The unit grade in your gradebook"
        roster={roster}
        rows={rows}
        outOf={100}
        choice={stored.column}
        otherChoices={otherColumns(store.data, stored.id, stored)}
        onChoice={(column) =>
          store.change(patch('classes', stored.id, { column }))
        }
      />
    </>
  );
}

function UnitTable(props: {
  desk: Desk;
  columns: Column[];
  rows: UnitRow[];
  hasRoster: boolean;
}): JSX.Element {
  const { desk, columns, rows } = props;
  const weights = columns.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <div class="sheet unit" tabIndex={0} role="region" aria-label="Unit grades">
      <table>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Unit</th>
            {columns.map(({ own, title, weight }) => (
              <th scope="col">
                <a href={assignmentAddress(own)}>{title}</a>
                <small>{Math.round((100 * weight) / weights)}%</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">
                <bdi>{row.name}</bdi> <small>{row.id}</small>
                {props.hasRoster && !row.person && (
                  <small>
                    {' '}
                    {row.isUnclaimed ? 'whose is it?' : 'not on the roster'}
                  </small>
                )}
              </th>
              <td class="total">{row.total}</td>
              {row.results.map((cell, at) => (
                <td>
                  <UnitMark
                    desk={desk}
                    name={row.name}
                    column={columns[at]}
                    cell={cell}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function UnitMark(props: {
  desk: Desk;
  name: string;
  column: Column;
  cell: UnitCell;
}): JSX.Element {
  const { own, title } = props.column;
  const { state, share, missingSlot } = props.cell;
  if (state === 'marked') return <>{percent(share)}</>;
  if (state === 'owed') return <a href={assignmentAddress(own)}>to mark</a>;
  const decide = (value: string): void => {
    const decision = value === 'missing' ? null : (value as MissingWork);
    props.desk.store.decide(own.id, missingSlot.changesFor(decision));
  };
  return (
    <Select
      label={`${props.name}, ${title}`}
      isLabelUnseen
      class={state}
      value={state}
      choices={[
        ['missing', 'Missing'],
        ['zero', '0'],
        ['excused', 'Excused'],
      ]}
      onChange={decide}
    />
  );
}
