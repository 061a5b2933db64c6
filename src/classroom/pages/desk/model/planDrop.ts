// What a drop would do: in words, and as the edit that does it.
import { count } from '../../../checker/count';
import type { Course } from '../../../checker/Course';
import { isSameName } from '../../../coursework/names';
import type { Download } from '../../../grading/download/readDownload';
import type { Student } from '../../../grading/Student';
import { classOf } from '../../../grading/students';
import { openClass } from './classFile';
import {
  addAssignment,
  addClass,
  assignmentsOf,
  assignmentTitle,
  downloadsOf,
  markingOf,
  mergeDecisions,
} from './classes';
import { inTurn, patch, put } from './DeskData';
import type { ClassAssignment, DeskData, Edit } from './DeskData';
import type { DropItem } from './drop';
import { rosterFileFor, rosterIn, setWorksheet } from './rosters';
import { adoptFromMarking } from './whatWasSet';

export const leaveOut = 'leave out';

export interface DropChoices {
  /** A class that the desk does not have is made, and called `className`. */
  classId: string;
  className: string;
  /**
   * By an item's id, where the teacher puts it: the id of an assignment, or
   * `leaveOut`, or the item's own id for a new assignment.
   */
  targets: Record<string, string>;
}

export interface DropLine {
  item: DropItem;
  text: string;
  warning?: string;
  /** '' until the teacher says. Missing if there is nothing to choose. */
  target?: string;
  /** The assignments that it could go to. */
  assignments: ClassAssignment[];
}

export interface DropPlan {
  lines: DropLine[];
  /** Missing while a choice is open, or if everything is left out. */
  edit?: Edit;
}

type Item<Kind> = DropItem & { kind: Kind };
type Words = Pick<DropLine, 'text' | 'warning'>;

/** Later items may depend on earlier ones. */
const order = ['class', 'roster', 'work', 'worksheet', 'marking'];

export function planDrop(
  start: DeskData,
  items: DropItem[],
  choices: DropChoices,
  course: Course,
): DropPlan {
  const { classId, className } = choices;
  const lines: DropLine[] = [];
  const edits: Edit[] = [];
  let data = start;
  const apply = (edit: Edit): void => {
    edits.push(edit);
    data = edit(data);
  };
  const sorted = [...items].sort(
    (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind),
  );
  for (const item of sorted) {
    if (item.kind === 'class') {
      lines.push({ item, assignments: [], ...classWords(item, data) });
      apply(openClass(item.saved));
      continue;
    }
    if (!data.classes[classId]) apply(addClass(classId, className));
    const assignments = assignmentsOf(data, classId);
    const target =
      choices.targets[item.id] ??
      usualTarget(item, classId, assignments, lines);
    const line = { item, assignments, target };
    const isPlaced = [
      classId,
      item.id,
      ...assignments.map(({ id }) => id),
    ].includes(target);
    if (!isPlaced) {
      const text = item.kind === 'work' ? handInsText(item, course) : item.name;
      lines.push({ ...line, text, target: target === leaveOut ? target : '' });
    } else if (item.kind === 'roster') {
      lines.push({ ...line, ...rosterWords(item, data, classId) });
      apply(patch('classes', classId, { roster: item.file }));
    } else {
      const named = 'assignment' in item ? item.assignment : undefined;
      if (target === item.id) apply(addAssignment(target, classId, named));
      lines.push({ ...line, ...wordsFor(item, data, target, course) });
      apply(editFor(item, target, course));
    }
  }
  const isReady =
    lines.every(({ target }) => target !== '') &&
    lines.some(({ target }) => target !== leaveOut);
  return { lines, edit: isReady ? inTurn(edits) : undefined };
}

/** Where the files themselves say that they belong, or else ''. */
function usualTarget(
  item: DropItem,
  classId: string,
  assignments: ClassAssignment[],
  earlier: DropLine[],
): string {
  if (item.kind === 'roster') return classId;
  const named = 'assignment' in item ? item.assignment : undefined;
  const same =
    named && assignments.find((each) => each.assignment?.id === named.id);
  if (same) return same.id;

  const beside = earlier.filter((line) => line.item.kind === 'work');
  if (item.kind !== 'work' && beside.length === 1) {
    const own = assignments.find(({ id }) => id === beside[0].target);
    if (own && !(named && own.assignment)) return own.id;
  }
  const isFirst = assignments.every(({ id }) =>
    beside.some(({ item }) => item.id === id),
  );
  return named || (isFirst && (item.kind === 'work' || beside.length === 0))
    ? item.id
    : '';
}

function editFor(
  item: Exclude<DropItem, { kind: 'class' }>,
  target: string,
  course: Course,
): Edit {
  if (item.kind === 'work') {
    const { id, name, downloads } = item;
    return put('work', id, {
      id,
      assignmentId: target,
      addedAt: Date.now(),
      name,
      downloads,
    });
  }
  if (item.kind !== 'marking') return setWorksheet(target, item.file);
  return inTurn([
    mergeDecisions(target, item.marking.list()),
    adoptFromMarking(target, '', item.marking, course),
  ]);
}

function wordsFor(
  item: Exclude<DropItem, { kind: 'class' }>,
  data: DeskData,
  target: string,
  course: Course,
): Words {
  const own = data.assignments[target];
  const title =
    own.assignment || own.id !== item.id
      ? assignmentTitle(own)
      : 'a new assignment';
  const place = `for ${title}, in ${data.classes[own.classId].name}`;
  const studentsIn = (downloads: Download[]): Student[] => {
    const file = rosterFileFor(data, own);
    const decisions = markingOf(data, target).owners();
    const options = {
      roster: file && rosterIn(file),
      decisions,
      assignment: own.assignment,
    };
    return classOf(downloads, course, options).students.filter(
      ({ source }) => source,
    );
  };
  const warnings: string[] = [];
  const named = 'assignment' in item ? item.assignment : undefined;
  if (named && own.assignment && named.id !== own.assignment.id) {
    warnings.push(`It was made for ${named.title}.`);
  }

  let text = `${item.name} becomes the worksheet ${place}.`;
  if (item.kind === 'work') {
    const students = studentsIn(item.downloads);
    const strangers = students.filter(({ person }) => !person).length;
    text = `${count(students.length, 'hand-in')} ${place}.`;
    if (strangers > 0 && rosterFileFor(data, own)) {
      warnings.push(
        `${strangers} ${strangers > 1 ? 'are' : 'is'} not on its roster.`,
      );
    }
  } else if (item.kind === 'marking') {
    const here = studentsIn(downloadsOf(data, target)).flatMap(
      ({ keys }) => keys,
    );
    const marked = item.marking.studentKeys();
    const strangers = marked.filter((key) => !here.includes(key)).length;
    text = `${item.name} is merged with your marking ${place}.`;
    if (strangers > 0) {
      warnings.push(
        `It has marks for ${count(strangers, 'student')} whose work is not there.`,
      );
    }
  }
  return { text, warning: warnings.join(' ') };
}

function handInsText(
  { downloads, assignment, name }: Item<'work'>,
  course: Course,
): string {
  const handIns = count(classOf(downloads, course).students.length, 'hand-in');
  return assignment
    ? `${handIns} for ${assignment.title}.`
    : `${handIns} from ${name}, which name no assignment.`;
}

function rosterWords(
  { file }: Item<'roster' | 'worksheet'>,
  data: DeskData,
  classId: string,
): Words {
  const { name, roster } = data.classes[classId];
  const { people } = rosterIn(file);
  const what = `${file.name}, with ${count(people.length, 'name')},`;
  if (!roster) return { text: `${what} becomes the roster of ${name}.` };
  const gone = rosterIn(roster).people.filter(
    (old) => !people.some((each) => isSameName(each.name, old.name)),
  );
  return {
    text: `${what} replaces the roster of ${name}.`,
    warning:
      gone.length > 0
        ? `It lacks ${count(gone.length, 'student')} of the present roster.`
        : '',
  };
}

function classWords({ saved }: Item<'class'>, data: DeskData): Words {
  const { id, name } = saved.stored;
  const assignments = count(
    Object.keys(saved.data.assignments).length,
    'assignment',
  );
  return {
    text: `The class ${name}, with ${assignments}.`,
    warning: data.classes[id]
      ? 'This desk has that class. Hand-ins and marks are merged, and the file’s roster, unit weights and versions of exercises replace those here.'
      : '',
  };
}
