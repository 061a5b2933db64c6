// What the preview of a drop says of each thing in it.
import { count } from '../../../checker/count';
import type { Course } from '../../../checker/Course';
import { isSameName } from '../../../coursework/names';
import { submissionsIn } from '../../../grading/download/readDownload';
import type { Download } from '../../../grading/download/readDownload';
import type { Submission } from '../../../grading/download/Submission';
import { Marking } from '../../../grading/marking/Marking';
import type { Student } from '../../../grading/Student';
import { classOf } from '../../../grading/students';
import {
  assignmentsOf,
  assignmentTitle,
  downloadsOf,
  isNamedBy,
} from './classes';
import type { ClassAssignment, DeskData, RosterFile } from './DeskData';
import type { DropItem } from './drop';
import { classOptionsFor, namesIn, rosterFileFor, rosterIn } from './rosters';

export interface DropWords {
  text: string;
  warning?: string;
}

type Item<Kind> = DropItem & { kind: Kind };

/** For what goes to the assignment `own`, which `data` has. */
export function wordsFor(
  item: Exclude<DropItem, { kind: 'class' }>,
  data: DeskData,
  own: ClassAssignment,
  course: Course,
): DropWords {
  const { name, roster } = data.classes[own.classId];
  const isUnnamed = !own.assignment && own.id === item.id;
  const title = isUnnamed ? 'a new assignment' : assignmentTitle(own);
  const words = (what: string, ...warnings: (string | false)[]): DropWords => ({
    text: `${what} for ${title}, in ${name}.`,
    warning: [mismatchText(item, data, own), ...warnings]
      .filter(Boolean)
      .join(' '),
  });
  const studentsIn = (downloads: Download[]): Student[] =>
    classOf(downloads, course, classOptionsFor(data, own)).students.filter(
      ({ source }) => source,
    );

  if (item.kind === 'work') {
    const students = studentsIn(item.downloads);
    const { length } = students.filter((it) => !it.person && !it.isAnonymous);
    const isOffRoster = length > 0 && !!rosterFileFor(data, own);
    return words(
      handIns(item, students.length),
      isOffRoster && `${length} ${are(length)} not on its roster.`,
      ...repeatsIn(item.downloads, data, own.classId),
    );
  }
  if (item.kind === 'marking') {
    const here = studentsIn(downloadsOf(data, own.id)).flatMap((it) => it.keys);
    const strays = item.marking
      .studentKeys()
      .filter((it) => !here.includes(it));
    const hasNews = new Marking(data.markings[own.id]).merge(item.marking);
    return words(
      `${item.name} is merged with your marking`,
      !hasNews && 'It has nothing new.',
      strays.length > 0 &&
        `It has marks for ${count(strays.length, 'student')} whose work is not there.`,
    );
  }
  return words(
    `${item.name} becomes the worksheet`,
    lackingText(item.file, roster),
  );
}

function mismatchText(
  item: DropItem,
  data: DeskData,
  own: ClassAssignment,
): string {
  const named = item.assignment;
  if (!named || !own.assignment) return '';
  if (!isNamedBy(own, named)) return `It was made for ${named.title}.`;
  const hasNamesake = assignmentsOf(data, own.classId).some(
    (each) => each !== own && each.assignment?.title === named.title,
  );
  if (own.id !== item.id || !hasNamesake) return '';
  return 'The class has another assignment with this title.';
}

/** A sentence for each assignment of the class that has some of this work. */
function repeatsIn(
  downloads: Download[],
  data: DeskData,
  classId: string,
): string[] {
  const dropped = submissionsIn(downloads);
  return assignmentsOf(data, classId).flatMap((each) => {
    const there = submissionsIn(downloadsOf(data, each.id));
    const { length } = dropped.filter((a) => there.some((b) => isCopy(a, b)));
    if (length === 0) return [];
    const which =
      length === dropped.length
        ? 'All of this is'
        : `${count(length, 'upload')} ${are(length)}`;
    return `${which} in ${assignmentTitle(each)} already.`;
  });
}

/** An upload that has lost its `_LATE` is news, and so is no copy. */
function isCopy(a: Submission, b: Submission): boolean {
  if ((a.signature || a.label) !== (b.signature || b.label)) return false;
  const [first, second] = [a, b].map(({ sender, attempts }) =>
    JSON.stringify([
      [sender?.id, sender?.isLate],
      attempts.map((it) => [it.time, it.isLate, it.answers, it.tutorial]),
    ]),
  );
  return first === second;
}

function are(amount: number): string {
  return amount === 1 ? 'is' : 'are';
}

export function addedText(items: DropItem[]): string {
  const work = items.filter(({ kind }) => kind === 'work');
  const others = items.filter(({ kind }) => kind !== 'work');
  const names = (work.length > 1 ? others : items).map(({ name }) => name);
  if (work.length > 1) names.unshift(`hand-ins for ${work.length} assignments`);
  return `Added ${names.join(', ')}.`;
}

/** For what the teacher has yet to place, or has left out. */
export function unplacedWords(
  item: DropItem,
  data: DeskData,
  classId: string,
  course: Course,
): DropWords {
  if (item.kind !== 'work') return { text: item.name };
  const { downloads, assignment, name } = item;
  const what = handIns(item, classOf(downloads, course).students.length);
  const text = assignment
    ? `${what} for ${assignment.title}.`
    : `${what} from ${name}, with no assignment named.`;
  return { text, warning: repeatsIn(downloads, data, classId).join(' ') };
}

/** One drop may hold a lab and the tutorial that both name no assignment. */
function handIns(
  { assignment, isTutorial }: Item<'work'>,
  students: number,
): string {
  const which = isTutorial && !assignment ? ' of the tutorial' : '';
  return count(students, 'hand-in') + which;
}

export function rosterWords(
  { file }: Item<'roster' | 'worksheet'>,
  data: DeskData,
  classId: string,
): DropWords {
  const { name, roster } = data.classes[classId];
  const { people } = rosterIn(file);
  const what = `${file.name}, with ${count(people.length, 'name')},`;
  if (!roster) return { text: `${what} becomes the roster of ${name}.` };
  if (JSON.stringify(file.content) === JSON.stringify(roster.content)) {
    return { text: `${what} is the roster of ${name} already.` };
  }
  return {
    text: `${what} replaces the roster of ${name}.`,
    warning: lackingText(file, roster),
  };
}

/** This is how another class's list gives itself away. */
function lackingText(file: RosterFile, roster?: RosterFile): string {
  const names = namesIn(file);
  if (!roster || names.length === 0) return '';
  const gone = namesIn(roster).filter(
    (old) => !names.some((each) => isSameName(each, old)),
  );
  if (gone.length === 0) return '';
  return `It lacks ${count(gone.length, 'student')} of the present roster.`;
}

export function classWords(
  { saved }: Item<'class'>,
  data: DeskData,
): DropWords {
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
