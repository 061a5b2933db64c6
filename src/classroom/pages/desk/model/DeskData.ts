// All that a teacher has given the desk. It is JSON, and is never changed in
// place: an Edit makes new data, which shares whatever stays the same.
import type { Files } from '../../../checker/Course';
import type { Assignment } from '../../../coursework/Assignment';
import type { Download } from '../../../grading/download/readDownload';
import type { Decision } from '../../../grading/marking/Decision';
import type { GradebookChoice } from '../../../grading/roster/chooseColumn';

/** A list of names or a platform's export, as the teacher gave it. */
export interface RosterFile {
  id: string;
  name: string;
  content: { base64: string } | { pasted: string };
}

export interface StoredClass {
  id: string;
  name: string;
  roster?: RosterFile;
  /** Where the unit grade goes in the gradebook. */
  column: GradebookChoice;
}

/** The folders of the teacher's own exercises, by id. */
export type Versions = Record<string, Files>;

/** An assignment as one class has it. */
export interface ClassAssignment {
  id: string;
  classId: string;
  addedAt: number;
  /** What was set. Missing if the hand-ins do not say, until the teacher does. */
  assignment?: Assignment;
  /** The id that its hand-ins name, if the teacher has changed what was set. */
  handedOutAs?: string;
  /** A test's word, once the teacher has given it. */
  word?: string;
  versions: Versions;
  /** In the unit grade. */
  weight: number;
  /** Moodle numbers the students anew in each assignment's worksheet. */
  worksheet?: RosterFile;
  column: GradebookChoice;
}

/** The hand-ins that one drop added to one assignment. */
export interface AddedWork {
  id: string;
  assignmentId: string;
  addedAt: number;
  name: string;
  downloads: Download[];
}

export interface OwnExercise {
  folder: Files;
  /** Set if it has work in it that no file of the teacher's has. */
  isEdited?: boolean;
  /** The last version that was proved, which is the one that can be set. */
  proved?: Files;
}

/** What each table holds under an id. */
export interface Records {
  classes: StoredClass;
  assignments: ClassAssignment;
  work: AddedWork;
  /** By the id of a ClassAssignment. */
  markings: Decision[];
  exercises: OwnExercise;
  /** By the id of an Assignment, from when it was saved for the students. */
  setVersions: Versions;
}

export type TableName = keyof Records;
export type DeskData = { [T in TableName]: Record<string, Records[T]> };

/** It may be run again, on data that another tab has changed meanwhile. */
export type DeskEdit = (data: DeskData) => DeskData;

export const emptyDesk: DeskData = {
  classes: {},
  assignments: {},
  work: {},
  markings: {},
  exercises: {},
  setVersions: {},
};

export const tables = Object.keys(emptyDesk) as TableName[];

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** With no record, it removes the one that is there. */
export function put<T extends TableName>(
  table: T,
  id: string,
  record?: Records[T],
): DeskEdit {
  return (data) => {
    const records = { ...data[table], [id]: record };
    if (!record) delete records[id];
    return { ...data, [table]: records };
  };
}

/** It does nothing to a record that has gone. */
export function patch<T extends TableName>(
  table: T,
  id: string,
  fields: Partial<Records[T]>,
): DeskEdit {
  return (data) => {
    const record = data[table][id];
    return record ? put(table, id, { ...record, ...fields })(data) : data;
  };
}

export function inTurn(edits: DeskEdit[]): DeskEdit {
  return (data) => edits.reduce((edited, edit) => edit(edited), data);
}

export function changedRecords(
  a: DeskData,
  b: DeskData,
): [table: TableName, id: string][] {
  return tables.flatMap((table) =>
    Object.keys({ ...a[table], ...b[table] })
      .filter((id) => a[table][id] !== b[table][id])
      .map((id): [TableName, string] => [table, id]),
  );
}

/** What belongs to a class or an assignment goes when that does. */
export function withoutOrphans(data: DeskData): DeskData {
  const only = <Value>(
    records: Record<string, Value>,
    isKept: (record: Value, id: string) => boolean,
  ): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(records).filter(([id, record]) => isKept(record, id)),
    );
  const assignments = only(data.assignments, (a) => a.classId in data.classes);
  return {
    ...data,
    assignments,
    work: only(data.work, ({ assignmentId }) => assignmentId in assignments),
    markings: only(data.markings, (_, id) => id in assignments),
  };
}
