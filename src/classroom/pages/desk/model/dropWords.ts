// What the preview of a drop says of each thing in it.
import { count } from '../../../checker/count';
import type { Course } from '../../../checker/Course';
import { isSameName } from '../../../coursework/names';
import type { Download } from '../../../grading/download/readDownload';
import type { Student } from '../../../grading/Student';
import { classOf } from '../../../grading/students';
import {
  assignmentsOf,
  assignmentTitle,
  downloadsOf,
  isNamedBy,
  markingOf,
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
  } else {
    warnings.push(lackingText(item.file, data.classes[own.classId].roster));
  }
  return { text, warning: warnings.join(' ').trim() };
}

export function addedText(items: DropItem[]): string {
  const work = items.filter(({ kind }) => kind === 'work');
  const others = items.filter(({ kind }) => kind !== 'work');
  const names = (work.length > 1 ? others : items).map(({ name }) => name);
  if (work.length > 1) names.unshift(`hand-ins for ${work.length} assignments`);
  return `Added ${names.join(', ')}.`;
}

export function unplacedText(item: DropItem, course: Course): string {
  if (item.kind !== 'work') return item.name;
  const { downloads, assignment, name } = item;
  const what = handIns(item, classOf(downloads, course).students.length);
  return assignment
    ? `${what} for ${assignment.title}.`
    : `${what} from ${name}, with no assignment named.`;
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
