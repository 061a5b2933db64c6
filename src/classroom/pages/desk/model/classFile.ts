// A whole class in one file, work included, to be opened on another desk.
import * as v from 'valibot';
import { parseJson, readShape, refuseNewer } from '../../../coursework/stored';
import { assignmentsOf, isNamedBy, mergeDecisions, workOf } from './classes';
import { emptyDesk, inTurn, put, withoutOrphans } from './DeskData';
import type {
  ClassAssignment,
  DeskData,
  DeskEdit,
  StoredClass,
} from './DeskData';
import { readRecord } from './shapes';

const kind = 'falling-classes-class';
const format = 1;
const what = 'This class';

const fileShape = v.object({
  format: v.literal(format),
  class: v.unknown(),
  assignments: v.array(v.unknown()),
  work: v.array(v.unknown()),
  markings: v.record(v.string(), v.unknown()),
});

export interface SavedClass {
  stored: StoredClass;
  /** The class and all that belongs to it. */
  data: DeskData;
}

export function classFileText(data: DeskData, classId: string): string {
  const stored = data.classes[classId];
  const own = withoutOrphans({ ...data, classes: { [classId]: stored } });
  return JSON.stringify({
    kind,
    format,
    class: stored,
    assignments: Object.values(own.assignments),
    work: Object.values(own.work),
    markings: own.markings,
  });
}

/** A damaged file is still known by its beginning. */
export function looksLikeClassFile(text: string): boolean {
  return text.slice(0, 200).includes(kind);
}

export function readClassFile(text: string): SavedClass {
  const json = parseJson(text);
  refuseNewer(what, Object(json).format, format);
  const file = readShape(what, fileShape, json);
  const stored = readRecord(what, 'classes', file.class);
  const edits = [
    put('classes', stored.id, stored),
    ...(['assignments', 'work'] as const).flatMap((table) =>
      file[table].map((each) => {
        const record = readRecord(what, table, each);
        return put(table, record.id, record);
      }),
    ),
    ...Object.entries(file.markings).map(([id, each]) =>
      put('markings', id, readRecord(what, 'markings', each)),
    ),
  ];
  return { stored, data: withoutOrphans(inTurn(edits)(emptyDesk)) };
}

/** If the desk has the class, it keeps the work and marking of both copies. */
export function openClass({ stored, data: saved }: SavedClass): DeskEdit {
  const mergeAssignment =
    (theirs: ClassAssignment): DeskEdit =>
    (data) => {
      // Each copy may have been given the same lab since they parted.
      const mine =
        data.assignments[theirs.id] ??
        assignmentsOf(data, stored.id).find(
          (each) =>
            !saved.assignments[each.id] &&
            theirs.assignment &&
            isNamedBy(each, theirs.assignment),
        );
      const { id } = mine ?? theirs;
      const versions = { ...mine?.versions, ...theirs.versions };
      return inTurn([
        put('assignments', id, { ...mine, ...theirs, id, versions }),
        ...workOf(saved, theirs.id).map((work) =>
          put('work', work.id, { ...work, assignmentId: id }),
        ),
        ...(saved.markings[theirs.id]
          ? [mergeDecisions(id, saved.markings[theirs.id])]
          : []),
      ])(data);
    };
  const mergeClass: DeskEdit = (data) =>
    put('classes', stored.id, { ...data.classes[stored.id], ...stored })(data);
  return inTurn([
    mergeClass,
    ...Object.values(saved.assignments).map(mergeAssignment),
  ]);
}
