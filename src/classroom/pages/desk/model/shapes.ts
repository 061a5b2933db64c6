// The records of DeskData as they are stored, in the database and in a file.
import * as v from 'valibot';
import { readAssignment } from '../../../coursework/Assignment';
import { readShape } from '../../../coursework/stored';
import { readStoredDownloads } from '../../../grading/download/storedDownloads';
import { decisionShape } from '../../../grading/marking/Decision';
import type { Records, TableName } from './DeskData';

const id = v.pipe(v.string(), v.regex(/^[\da-z][\w-]*$/i));
const files = v.record(v.string(), v.string());
const versions = v.record(id, files);
const column = v.object({
  column: v.optional(v.string()),
  outOf: v.optional(v.number()),
  withPenalty: v.optional(v.boolean()),
});
const rosterFile = v.object({
  id,
  name: v.string(),
  content: v.union([
    v.object({ base64: v.pipe(v.string(), v.base64()) }),
    v.object({ pasted: v.string() }),
  ]),
});

const shapes: { [T in TableName]: v.GenericSchema<unknown, Records[T]> } = {
  classes: v.object({
    id,
    name: v.string(),
    roster: v.optional(rosterFile),
    column,
  }),
  assignments: v.object({
    id,
    classId: id,
    addedAt: v.number(),
    assignment: v.optional(v.pipe(v.unknown(), v.transform(readAssignment))),
    handedOutAs: v.optional(v.string()),
    word: v.optional(v.string()),
    versions,
    weight: v.pipe(v.number(), v.minValue(0)),
    worksheet: v.optional(rosterFile),
    column,
  }),
  work: v.object({
    id,
    assignmentId: id,
    addedAt: v.number(),
    name: v.string(),
    downloads: v.pipe(v.unknown(), v.transform(readStoredDownloads)),
  }),
  markings: v.array(decisionShape),
  exercises: v.object({
    folder: files,
    isEdited: v.optional(v.boolean()),
    proved: v.optional(files),
  }),
  setVersions: versions,
};

/** `what` begins the sentence of the InputError, if it is damaged. */
export function readRecord<T extends TableName>(
  what: string,
  table: T,
  json: unknown,
): Records[T] {
  const shape: v.GenericSchema<unknown, Records[T]> = shapes[table];
  return readShape(what, shape, json);
}
