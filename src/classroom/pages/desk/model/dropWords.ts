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
  ownersIn,
} from './classes';
import type { DeskData, RosterFile } from './DeskData';
import type { DropItem } from './drop';
import { namesIn, rosterFileFor, rosterIn } from './rosters';

export interface DropWords {
  text: string;
  warning?: string;
}

type Item<Kind> = DropItem & { kind: Kind };

export function wordsFor(
  item: Exclude<DropItem, { kind: 'class' }>,
  data: DeskData,
  target: string,
  course: Course,
): DropWords {
  const own = data.assignments[target];
  const title =
    own.assignment || own.id !== item.id
      ? assignmentTitle(own)
      : 'a new assignment';
  const place = `for ${title}, in ${data.classes[own.classId].name}`;
  const studentsIn = (downloads: Download[]): Student[] => {
    const file = rosterFileFor(data, own);
    const { students } = classOf(downloads, course, {
      roster: file && rosterIn(file),
      decisions: ownersIn(data, target),
      assignment: own.assignment,
    });
    return students.filter(({ source }) => source);
  };
  const warnings: string[] = [];
  const named = item.assignment;
  if (named && own.assignment && !isNamedBy(own, named)) {
    warnings.push(`It was made for ${named.title}.`);
  }
  const hasNamesake = assignmentsOf(data, own.classId).some(
    (each) => each !== own && each.assignment?.title === named?.title,
  );
  if (named && own.id === item.id && hasNamesake) {
    warnings.push('The class has another assignment with this title.');
  }

  let text = `${item.name} becomes the worksheet ${place}.`;
  if (item.kind === 'work') {
    const students = studentsIn(item.downloads);
    const strangers = students.filter(({ person }) => !person).length;
    text = `${handIns(item, students.length)} ${place}.`;
    if (strangers > 0 && rosterFileFor(data, own)) {
      warnings.push(`${strangers} ${are(strangers)} not on its roster.`);
    }
    warnings.push(...repeatsIn(item.downloads, data, own.classId));
  } else if (item.kind === 'marking') {
    const here = studentsIn(downloadsOf(data, target)).flatMap(
      ({ keys }) => keys,
    );
    const marked = item.marking.studentKeys();
    const strangers = marked.filter((key) => !here.includes(key)).length;
    text = `${item.name} is merged with your marking ${place}.`;
    if (!new Marking(data.markings[target]).merge(item.marking)) {
      warnings.push('It has nothing new.');
    }
    if (strangers > 0) {
      warnings.push(
        `It has marks for ${count(strangers, 'student')} whose work is not there.`,
      );
    }
  } else {
    warnings.push(lackingText(item.file, data.classes[own.classId].roster));
  }
  return { text, warning: warnings.join(' ').trim() };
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
