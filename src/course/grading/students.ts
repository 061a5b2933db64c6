import type { Course, Exercise } from '../../checker/curriculum';
import { groupBy } from '../groupBy';
import { hasWork, workThatCounts } from './attempts';
import type { Download } from './download/readDownload';
import { claimsIn } from './identity/Claim';
import { Register } from './identity/Register';
import { seatByName, seatByRoster } from './identity/seating';
import type { Decisions, NameQuestion, Seat } from './identity/seating';
import { mayBeSameName } from './likeness';
import { listText, oneLine } from './names';
import type { Roster } from './roster/Roster';
import type { Student } from './Student';

export type { Decisions, NameQuestion, Student };

export interface SchoolClass {
  students: Student[];
  questions: NameQuestion[];
  /** What belongs to no student, with the reason. */
  unplaced: string[];
  remarks: string[];
}

/** `downloads` are in the order in which they were added. */
export function classOf(
  downloads: Download[],
  course: Course,
  { roster, decisions = {} }: { roster?: Roster; decisions?: Decisions } = {},
): SchoolClass {
  const remarks = downloads.flatMap((each) => each.remarks);
  const anonymous = downloads
    .flatMap(({ submissions }) => submissions)
    .find(({ sender }) => sender?.isAnonymous)?.sender;
  if (anonymous && roster) {
    // Only a Moodle worksheet has the ids of blind marking.
    const { name, platform } = anonymous;
    const isOfUse =
      platform === 'Moodle' && roster.gradebook?.platform === platform;
    const people = roster.people.map((person) => ({
      ...person,
      name: name.replace(/ ?\d+$/, ''),
    }));
    if (!isOfUse)
      remarks.push('The marking is anonymous, so the roster is not used.');
    roster = isOfUse ? { ...roster, people } : undefined;
  }

  const register = new Register(
    roster?.people ?? [],
    roster?.gradebook?.hasGroups,
  );
  const claims = claimsIn(downloads, register);
  const { seats, questions } = roster
    ? seatByRoster(claims, register, decisions)
    : seatByName(claims, decisions);
  const students = seats.map((seat) => studentAt(seat, course));
  noteNamesakes(students);
  if (!roster?.isExport) students.sort(byName);
  const unknown = new Set(students.flatMap((each) => unknownIn(each, course)));
  if (unknown.size > 0) {
    remarks.push(
      `There is work on ${listText([...unknown])}, which the course does not ` +
        'have. If that is an exercise of your own, add it (--add) and grade again.',
    );
  }
  const unplaced = downloads.flatMap((each) => each.unplaced);
  return {
    students,
    questions,
    unplaced: [...new Set(unplaced)],
    remarks: [...new Set(remarks)],
  };
}

/** The exercises that anyone changed. */
export function workedOn(students: Student[], course: Course): Exercise[] {
  return course.exercises.filter(({ id, starter }) =>
    students.some(
      ({ answers, undecided }) =>
        undecided?.includes(id) || hasWork(answers?.[id] ?? {}, starter),
    ),
  );
}

function studentAt(seat: Seat, course: Course): Student {
  const { person, claims, isGroup } = seat;
  const own = claims.map(({ key }) => key);
  const listed = person ? [person.key] : [];
  // A group's members share its key, so each goes by their own first.
  const keys = isGroup ? [...listed, ...own] : [...own, ...listed];
  const sender = claims.find((claim) => claim.sender)?.sender;
  const who = {
    key: keys[0],
    keys,
    name: person?.name ?? claims[0].name,
    id: person?.id ?? sender?.id ?? '',
    person: person?.key,
    isAnonymous: sender?.isAnonymous,
  };
  if (claims.length === 0) {
    const notes = ['Nothing was found under this name.'];
    return { ...who, source: '', notes, doubts: [] };
  }
  const submissions = claims.flatMap((claim) => claim.submissions);
  const work = workThatCounts(submissions, course);
  const student = { ...who, ...work, doubts: doubtsAbout(seat, who.name) };
  const unknown = listText(unknownIn(student, course));
  if (unknown) {
    student.notes.push(
      `${unknown}: The course has no exercise of this name, so it is not graded.`,
    );
  }
  return student;
}

function unknownIn({ answers = {}, paper }: Student, course: Course): string[] {
  return Object.keys(paper ? {} : answers)
    .filter((id) => !course.exercises.some((each) => each.id === id))
    .map((id) => oneLine(id));
}

function doubtsAbout({ claims, isGroup, doubt }: Seat, name: string): string[] {
  const doubts = doubt ? [doubt] : [];
  const submissions = claims.flatMap((claim) => claim.submissions);
  for (const { sender, signature } of submissions) {
    if (!sender || sender.isAnonymous) continue;
    const others = sender.others?.map(({ id }) => id).join(' or ');
    if (others) {
      doubts.push(
        `By the file's name, the id could also be ${others}. A gradebook can settle it.`,
      );
    }
    if (isGroup || !mayBeSameName(sender.name, name)) {
      doubts.push(
        `${sender.platform} has this under "${oneLine(sender.name)}".`,
      );
    } else if (
      signature &&
      ![sender.name, name].some((each) => mayBeSameName(signature, each))
    ) {
      doubts.push(`The name inside the hand-in is "${signature}".`);
    }
  }
  const unsent = submissions.filter(({ sender }) => !sender);
  const distinct = new Set(
    unsent.map(({ source, attempts }) => source + attempts[0]?.time),
  );
  if (distinct.size > 1) {
    doubts.push(
      'If two students have this name, give each a folder and grade again.',
    );
  }
  return [...new Set(doubts)];
}

function noteNamesakes(students: Student[]): void {
  const groups = groupBy(
    students.filter(({ source }) => source),
    ({ name }) => name.toLowerCase().replace(/ \(\d+\)$/, ''),
  );
  for (const group of groups.values()) {
    // Rows that all have ids are known to be different students.
    if (group.length === 1 || group.every(({ id }) => id)) continue;
    for (const { doubts, source } of group) {
      doubts.push(`${group.length} rows have this name. This is ${source}.`);
    }
  }
}

const { compare } = new Intl.Collator('en', { numeric: true });

function byName(a: Student, b: Student): number {
  return compare(a.name, b.name) || compare(a.id + a.source, b.id + b.source);
}
