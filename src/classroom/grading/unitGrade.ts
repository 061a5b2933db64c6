// One grade from all of a class's assignments.
import { isSameName } from '../coursework/names';
import { amountText, hundredths } from './amounts';
import { csvText } from './csv';
import { missingSlot } from './marking/applyMarking';
import type { MarkedRow, MissingWork } from './marking/applyMarking';
import type { Marking } from './marking/Marking';
import type { Slot } from './marking/Slot';
import type { StudentMark } from './roster/fillGradebook';
import type { Person, Roster } from './roster/Roster';
import type { Row } from './Row';

export interface UnitAssignment {
  title: string;
  weight: number;
  rows: MarkedRow[];
  marking: Marking;
  /** Its rows are by a list of its own, as with Moodle's worksheet. */
  hasOwnRoster: boolean;
}

/** One student in one assignment. */
export interface UnitCell {
  /** Work that is `owed` has arrived, and waits for the teacher's mark. */
  state: 'marked' | 'owed' | 'missing' | MissingWork;
  share?: number;
  missingSlot: Slot<MissingWork>;
}

/** Its total is in percent, and is missing while any work that counts is. */
export interface UnitRow extends StudentMark {
  id: string;
  total?: number;
  isUnclaimed: boolean;
  results: UnitCell[];
}

interface UnitStudent {
  name: string;
  id: string;
  person?: string;
  keys: string[];
  /** By assignment, with gaps. */
  rows: (MarkedRow | undefined)[];
}

export function unitGrade(
  assignments: UnitAssignment[],
  roster?: Roster,
): UnitRow[] {
  return studentsOf(assignments, roster?.people ?? []).map((student) => {
    const { name, id, person, keys, rows } = student;
    const results = assignments.map(({ marking }, at) =>
      unitCell(marking, keys, rows[at]),
    );
    const share = weightedShare(results, assignments);
    const source = rows.find((row) => row?.source)?.source ?? '';
    const isUnclaimed = rows.some((row) => row?.isUnclaimed);
    const total = percent(share);
    return { name, id, person, source, isUnclaimed, results, share, total };
  });
}

/** One that has no work yet, or that carries no marks, is left out. */
export function countsInUnit({ weight, rows }: UnitAssignment): boolean {
  return weight > 0 && rows.some(({ source, outOf }) => source && outOf > 0);
}

export function percent(share?: number): number | undefined {
  return share === undefined ? undefined : hundredths(100 * share);
}

export function unitCsv(
  rows: UnitRow[],
  assignments: UnitAssignment[],
  decimalComma = false,
): string {
  const cellText = ({ state, share }: UnitCell): string =>
    state === 'excused' ? state : amountText(percent(share), decimalComma);
  const records = rows.map(({ name, id, results, total }) => [
    name,
    id,
    ...results.map(cellText),
    amountText(total, decimalComma),
  ]);
  const titles = assignments.map(({ title }) => `${title} (%)`);
  const headings = ['name', 'id', ...titles, 'unit grade (%)'];
  return csvText([headings, ...records], decimalComma ? ';' : ',');
}

function unitCell(marking: Marking, keys: string[], row?: MarkedRow): UnitCell {
  const slot = missingSlot(marking, row ?? { keys });
  const hasWork = row?.cells.some(
    (cell) => cell.marks !== undefined || cell.isOwed,
  );
  if (hasWork) {
    const state = row?.total === undefined ? 'owed' : 'marked';
    return { state, share: row?.share, missingSlot: slot };
  }
  const state = slot.value ?? 'missing';
  return { state, share: state === 'zero' ? 0 : undefined, missingSlot: slot };
}

function weightedShare(
  results: UnitCell[],
  assignments: UnitAssignment[],
): number | undefined {
  let [earned, weights] = [0, 0];
  for (const [at, assignment] of assignments.entries()) {
    const { state, share } = results[at];
    if (state === 'excused' || !countsInUnit(assignment)) continue;
    if (share === undefined) return;
    earned += share * assignment.weight;
    weights += assignment.weight;
  }
  return weights > 0 ? earned / weights : undefined;
}

/** Rows are joined by the roster, or by an id. A typed name joins nothing. */
function studentsOf(
  assignments: UnitAssignment[],
  people: Person[],
): UnitStudent[] {
  const listed = people.map(({ key, name, id = '' }): UnitStudent => {
    return { name, id, person: key, keys: [key], rows: [] };
  });
  const others: UnitStudent[] = [];
  for (const [at, assignment] of assignments.entries()) {
    for (const row of assignment.rows) {
      const onRoster = listed.filter((each) =>
        isListedAs(row, each, assignment),
      );
      const byId = others.filter(({ rows }) =>
        rows.some((each) => each && sharesId(each, row)),
      );
      const [student, rival] = onRoster.length > 0 ? onRoster : byId;
      if (student && !rival && !student.rows[at]) student.rows[at] = row;
      else if (row.source) others.push(newStudent(row, at));
    }
  }
  return [...listed, ...others];
}

function isListedAs(
  row: Row,
  student: UnitStudent,
  { rows, hasOwnRoster }: UnitAssignment,
): boolean {
  if (!row.person) return false;
  if (!hasOwnRoster) return row.person === student.person;
  const hasTheName = ({ name }: Row): boolean => isSameName(name, student.name);
  return hasTheName(row) && rows.filter(hasTheName).length === 1;
}

function sharesId(a: Row, b: Row): boolean {
  return a.identities.some((id) => b.identities.includes(id));
}

function newStudent(row: MarkedRow, at: number): UnitStudent {
  const { name, id, keys } = row;
  const student: UnitStudent = { name, id, keys, rows: [] };
  student.rows[at] = row;
  return student;
}
