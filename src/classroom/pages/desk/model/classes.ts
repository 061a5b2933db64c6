// Classes and their assignments: what they hold, and the edits to them.
import type { Assignment } from '../../../coursework/Assignment';
import { starterIn } from '../../../coursework/authoring/readExercise';
import { groupBy } from '../../../coursework/groupBy';
import { exerciseFingerprint } from '../../../coursework/starterCode';
import { attemptsIn } from '../../../grading/download/readDownload';
import type { Download } from '../../../grading/download/readDownload';
import type { Decisions } from '../../../grading/identity/matchStudents';
import { isLastingKey } from '../../../grading/identity/SubmissionGroup';
import type { Decision } from '../../../grading/marking/Decision';
import { Marking, valuesOf } from '../../../grading/marking/Marking';
import { inTurn, newId, patch, put } from './DeskData';
import type {
  AddedWork,
  ClassAssignment,
  DeskData,
  DeskEdit,
  StoredClass,
  Versions,
} from './DeskData';

const { compare } = new Intl.Collator('en', { numeric: true });
const noDecisions: Decision[] = [];
const markings = new WeakMap<Decision[], Marking>();

export function classesIn(data: DeskData): StoredClass[] {
  return Object.values(data.classes).sort((a, b) => compare(a.name, b.name));
}

export function classChoices(data: DeskData): [id: string, name: string][] {
  return classesIn(data).map(({ id, name }) => [id, name]);
}

export function assignmentsOf(
  data: DeskData,
  classId: string,
): ClassAssignment[] {
  return Object.values(data.assignments)
    .filter((each) => each.classId === classId)
    .sort((a, b) => a.addedAt - b.addedAt);
}

export function workOf(data: DeskData, assignmentId: string): AddedWork[] {
  return Object.values(data.work)
    .filter((each) => each.assignmentId === assignmentId)
    .sort((a, b) => a.addedAt - b.addedAt);
}

export function downloadsOf(data: DeskData, assignmentId: string): Download[] {
  return workOf(data, assignmentId).flatMap(({ downloads }) => downloads);
}

/** To be read only: `mergeDecisions` is what changes it. */
export function markingOf(data: DeskData, assignmentId: string): Marking {
  const decisions = data.markings[assignmentId] ?? noDecisions;
  const marking = markings.get(decisions) ?? new Marking(decisions);
  markings.set(decisions, marking);
  return marking;
}

/**
 * The teacher's answers to "Whose is it?". One that was given for an id holds
 * in the class's other assignments too, unless the answers differ.
 */
export function ownersIn(data: DeskData, assignmentId: string): Decisions {
  const { classId, worksheet } = data.assignments[assignmentId];
  const withSameRoster = assignmentsOf(data, classId).filter(
    (each) => !worksheet && !each.worksheet,
  );
  const given = withSameRoster
    .flatMap(({ id }) => data.markings[id] ?? [])
    .filter(({ about }) => about[0] === 'owner' && isLastingKey(about[1]));
  const shared = [...groupBy(given, ({ about }) => about[1])].flatMap(
    ([key, decisions]) => {
      const owners = valuesOf(decisions).filter((owner) => owner !== null);
      return owners.length === 1 ? [[key, owners[0]]] : [];
    },
  );
  const own = markingOf(data, assignmentId).owners();
  return { ...Object.fromEntries(shared), ...own };
}

export function assignmentTitle({ assignment }: ClassAssignment): string {
  return assignment?.title ?? 'Untitled assignment';
}

export interface ChosenColumn {
  title: string;
  column?: string;
}

/** Where a class's marks go, but for those of one assignment or of the unit. */
export function otherColumns(
  data: DeskData,
  classId: string,
  except: ClassAssignment | StoredClass,
): ChosenColumn[] {
  return [...assignmentsOf(data, classId), data.classes[classId]]
    .filter((each) => each !== except)
    .map((each) => ({
      title: 'classId' in each ? assignmentTitle(each) : 'the unit grade',
      column: each.column.column,
    }));
}

export function addClass(id: string, name: string): DeskEdit {
  const record = { id, name: name.trim() || 'My class', column: {} };
  return put('classes', id, record);
}

export function addAssignment(
  id: string,
  classId: string,
  assignment?: Assignment,
): DeskEdit {
  const addedAt = Date.now();
  const record = { id, classId, addedAt, weight: 1, column: {}, versions: {} };
  return (data) => {
    const added = put('assignments', id, record)(data);
    return assignment ? setAssignment(id, assignment)(added) : added;
  };
}

/** An own exercise stays at the version that was set, if the desk has that. */
export function setAssignment(id: string, assignment: Assignment): DeskEdit {
  return (data) => {
    const own = data.assignments[id];
    const versions = {
      ...provedVersions(data, assignment),
      ...data.setVersions[assignment.id],
      ...own?.versions,
    };
    const handedOutAs = own?.handedOutAs ?? own?.assignment?.id;
    const fields = { assignment, versions, handedOutAs };
    return patch('assignments', id, fields)(data);
  };
}

/** Is this where work goes that names `assignment`? */
export function isNamedBy(own: ClassAssignment, { id }: Assignment): boolean {
  return own.assignment?.id === id || own.handedOutAs === id;
}

/** The desk's own exercises that are set, if they have the starter that was. */
export function provedVersions(
  data: DeskData,
  assignment: Assignment,
): Versions {
  const set = assignment.kind === 'exercises' ? assignment.exercises : [];
  return Object.fromEntries(
    set.flatMap(({ id, fingerprint }) => {
      const proved = data.exercises[id]?.proved;
      const its = proved && exerciseFingerprint({ starter: starterIn(proved) });
      return proved && its === fingerprint ? [[id, proved]] : [];
    }),
  );
}

/** What another tab or marker has decided is merged with them, and not lost. */
export function mergeDecisions(
  assignmentId: string,
  decisions: Decision[],
): DeskEdit {
  return (data) => {
    const all = [...(data.markings[assignmentId] ?? []), ...decisions];
    return put('markings', assignmentId, new Marking(all).list())(data);
  };
}

/** marking.json, with all that `grade` needs to give the same totals. */
export function markingFile(data: DeskData, id: string): string {
  const { assignment, word } = data.assignments[id];
  const marking = new Marking(data.markings[id]);
  // One that was merged in from an older file may name other work.
  for (const topic of ['exercises', 'test'] as const) {
    const value = topic === 'test' ? (word ?? null) : null;
    if (value || marking.on([topic]).length > 0) marking.decide([topic], value);
  }
  for (const [key, owner] of Object.entries(ownersIn(data, id))) {
    if (marking.on(['owner', key]).length > 0) continue;
    marking.decide(['owner', key], owner);
  }
  const named = attemptsIn(downloadsOf(data, id)).flatMap(
    (attempt) => attempt.assignment?.id ?? [],
  );
  marking.assignment = assignment;
  marking.alsoFor = [...new Set(named)].filter((it) => it !== assignment?.id);
  return marking.text();
}

/** What the desk must keep of work that it has set, if anything. */
export function recordSetWork(
  data: DeskData,
  assignment: Assignment,
  classId: string,
  word?: string,
): DeskEdit | undefined {
  const edits: DeskEdit[] = [];
  const versions = provedVersions(data, assignment);
  if (Object.keys(versions).length > 0) {
    edits.push(put('setVersions', assignment.id, versions));
  }
  const isInClass = assignmentsOf(data, classId).some((each) =>
    isNamedBy(each, assignment),
  );
  if (classId && !isInClass) {
    const id = newId();
    edits.push(
      addAssignment(id, classId, assignment),
      patch('assignments', id, { word }),
    );
  }
  return edits.length > 0 ? inTurn(edits) : undefined;
}
