// The database's first format, in which a class was one assignment.
import * as v from 'valibot';
import type { Course, Files } from '../../../checker/Course';
import { readShape } from '../../../coursework/stored';
import { readStoredDownloads } from '../../../grading/download/storedDownloads';
import { Marking } from '../../../grading/marking/Marking';
import { addAssignment, addClass, mergeDecisions } from '../model/classes';
import { inTurn, patch, put } from '../model/DeskData';
import type { DeskEdit } from '../model/DeskData';
import { isWorksheet, rosterFile, setWorksheet } from '../model/rosters';
import {
  adoptFromMarking,
  exercisesWorkedOn,
  setExercises,
} from '../model/whatWasSet';

const what = 'What an earlier desk kept in this browser';
const files = v.record(v.string(), v.string());

const coverShape = v.object({
  id: v.string(),
  name: v.string(),
  additions: v.array(v.object({ key: v.string(), name: v.string() })),
  roster: v.optional(
    v.object({
      name: v.string(),
      content: v.union([v.string(), v.instance(Uint8Array)]),
    }),
  ),
  column: v.optional(v.string()),
  scale: v.optional(v.number()),
});
const draftShape = v.object({
  folder: files,
  isEdited: v.optional(v.boolean()),
});
/** As it was last proved. Its recording is not read: that is made again. */
const provedShape = v.object({
  id: v.string(),
  readme: v.string(),
  starter: files,
  answers: v.object({ solution: files }),
});

type Read = <Shape extends v.GenericSchema>(
  key: string,
  shape: Shape,
) => v.InferOutput<Shape> | undefined;

export function isFirstFormatKey(key: string): boolean {
  return /^(added$|class\/|exercise\/)/.test(key);
}

/** The edit that adds all of it to the desk. Throws an InputError. */
export function fromFirstFormat(
  entries: Map<string, unknown>,
  course: Course,
): DeskEdit {
  const read: Read = (key, shape) => {
    if (!entries.has(key)) return;
    const stored = v.object({ format: v.literal(1), value: v.unknown() });
    const { value } = readShape(what, stored, entries.get(key));
    return readShape(what, shape, value);
  };
  const idsLike = (pattern: RegExp): string[] =>
    [...entries.keys()].flatMap((key) => pattern.exec(key)?.[1] ?? []);
  return inTurn([
    ...idsLike(/^exercise\/(.+)\/$/).map((id) => ownExercise(id, read)),
    ...idsLike(/^class\/(.+)\/cover$/).map((id) => oneClass(id, read, course)),
  ]);
}

function ownExercise(id: string, read: Read): DeskEdit {
  const draft = read(`exercise/${id}/`, draftShape) ?? { folder: {} };
  const added = read('added', v.array(provedShape))?.find(
    (each) => each.id === id,
  );
  const proved = added && provedFolder(draft.folder, added);
  return (data) =>
    id in data.exercises
      ? data
      : put('exercises', id, { ...draft, proved })(data);
}

/** The draft may have been edited since. Only it has the other files. */
function provedFolder(
  draft: Files,
  proved: v.InferOutput<typeof provedShape>,
): Files {
  const within = (folder: string, some: Files): string[][] =>
    Object.entries(some).map(([path, text]) => [`${folder}/${path}`, text]);
  return Object.fromEntries([
    ...Object.entries(draft).filter(
      ([path]) => !/^(starter|solution)\//.test(path),
    ),
    ['README.md', proved.readme],
    ...within('starter', proved.starter),
    ...within('solution', proved.answers.solution),
  ]);
}

/** The class and its one assignment both keep the old id. */
function oneClass(id: string, read: Read, course: Course): DeskEdit {
  const cover = read(`class/${id}/cover`, coverShape);
  if (!cover) return inTurn([]);
  const { name, additions, column, scale: outOf } = cover;
  const text = read(`class/${id}/marking`, v.string());
  const marking = text ? Marking.read(text) : new Marking();
  const work = additions.map(({ key, name }, addedAt) => {
    const stored = read(`class/${id}/work/${key}`, v.unknown()) ?? [];
    const downloads = readStoredDownloads(stored);
    const record = { id: key, assignmentId: id, addedAt, name, downloads };
    return put('work', key, record);
  });
  const roster =
    cover.roster && rosterFile(cover.roster.name, cover.roster.content);
  const title = name.slice(0, 80);
  const create = inTurn([
    addClass(id, name),
    addAssignment(id, id),
    patch('assignments', id, { column: { column, outOf } }),
    roster && isWorksheet(roster)
      ? setWorksheet(id, roster)
      : patch('classes', id, { roster }),
  ]);
  // Unless its marking said, that desk graded whatever anyone had worked on.
  const keepWhatWasGraded: DeskEdit = (data) => {
    const ids = [...exercisesWorkedOn(data, id, course).keys()];
    if (data.assignments[id].assignment || ids.length === 0) return data;
    return setExercises(id, title, ids, course)(data);
  };
  return inTurn([
    (data) => (id in data.assignments ? data : create(data)),
    ...work,
    mergeDecisions(id, marking.list()),
    adoptFromMarking(id, title, marking, course),
    keepWhatWasGraded,
  ]);
}
