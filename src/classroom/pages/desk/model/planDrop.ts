// What a drop would do: in words, and as the edit that does it.
import type { Course } from '../../../checker/Course';
import { followRoster } from '../../../grading/marking/followRoster';
import { openClass } from './classFile';
import {
  addAssignment,
  addClass,
  assignmentsOf,
  isNamedBy,
  mergeDecisions,
} from './classes';
import { inTurn, patch, put } from './DeskData';
import type { ClassAssignment, DeskData, DeskEdit } from './DeskData';
import type { DropItem } from './drop';
import { classWords, rosterWords, unplacedWords, wordsFor } from './dropWords';
import type { DropWords } from './dropWords';
import { peopleOf, setWorksheet, withMarkingsFollowing } from './rosters';
import { adoptFromMarking } from './whatWasSet';

export const leaveOut = 'leave out';

export interface DropChoices {
  /** '' until the teacher says. A new one is made, and called `className`. */
  classId: string;
  className: string;
  /**
   * By an item's id, where the teacher puts it: the id of an assignment, or
   * `leaveOut`, or the item's own id for a new assignment.
   */
  targets: Record<string, string>;
}

export interface DropLine extends DropWords {
  item: DropItem;
  /** '' until the teacher says. Missing if there is nothing to choose. */
  target?: string;
  /** The assignments that it could go to. */
  assignments: ClassAssignment[];
}

export interface DropPlan {
  lines: DropLine[];
  /** Missing while a choice is open, or if everything is left out. */
  edit?: DeskEdit;
}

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
  const edits: DeskEdit[] = [];
  let data = start;
  const apply = (step: DeskEdit): void => {
    const edit = withMarkingsFollowing(step);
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
    if (classId && !data.classes[classId]) apply(addClass(classId, className));
    const assignments = assignmentsOf(data, classId);
    const target =
      choices.targets[item.id] ??
      usualTarget(item, classId, assignments, lines);
    const line = { item, assignments, target };
    const places = [classId, item.id, ...assignments.map(({ id }) => id)];
    if (!classId || !places.includes(target)) {
      const words = unplacedWords(item, data, classId, course);
      lines.push({
        ...line,
        ...words,
        target: target === leaveOut ? target : '',
      });
    } else if (item.kind === 'roster') {
      lines.push({ ...line, ...rosterWords(item, data, classId) });
      apply(patch('classes', classId, { roster: item.file }));
    } else {
      if (target === item.id) {
        apply(addAssignment(target, classId, item.assignment));
      }
      const own = data.assignments[target];
      lines.push({ ...line, ...wordsFor(item, data, own, course) });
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
  const named = item.assignment;
  const same = named && assignments.find((each) => isNamedBy(each, named));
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
): DeskEdit {
  if (item.kind === 'work') {
    const { id, name, downloads } = item;
    const work = { id, name, downloads, addedAt: Date.now() };
    return put('work', id, { ...work, assignmentId: target });
  }
  if (item.kind !== 'marking') return setWorksheet(target, item.file);
  return inTurn([
    (data) => {
      const theirs = followRoster(item.marking.list(), peopleOf(data, target));
      return mergeDecisions(target, theirs)(data);
    },
    adoptFromMarking(target, '', item.marking, course),
  ]);
}
