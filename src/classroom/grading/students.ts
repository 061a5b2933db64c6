import type { Course, Exercise } from '../checker/Course';
import { warnAboutPapers } from './paperWarnings';
import { hasWork, workThatCounts } from './attempts';
import { doubtsAbout, noteNamesakes, noteUnknownExercises } from './doubts';
import type { Download } from './download/readDownload';
import { groupSubmissions } from './identity/SubmissionGroup';
import { RosterIndex } from './identity/RosterIndex';
import { matchByName, matchByRoster } from './identity/matchStudents';
import type {
  Decisions,
  NameQuestion,
  StudentMatch,
} from './identity/matchStudents';
import type { Roster } from './roster/Roster';
import type { Student } from './Student';

export type { Student };

/** What is said of the downloads, and not of one student. */
export interface ClassNotes {
  /** What belongs to no student, with the reason. */
  unplaced: string[];
  remarks: string[];
}

export interface SchoolClass extends ClassNotes {
  students: Student[];
  questions: NameQuestion[];
}

interface ClassOptions {
  roster?: Roster;
  decisions?: Decisions;
  /** The word of a test, whose columns the course must then have. */
  word?: string;
  /** Then advice names the desk's sections, and not the command's flags. */
  isOnDesk?: boolean;
}

/** `downloads` are in the order in which they were added. */
export function classOf(
  downloads: Download[],
  course: Course,
  { roster, decisions = {}, word, isOnDesk }: ClassOptions = {},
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

  const register = new RosterIndex(
    roster?.people ?? [],
    roster?.gradebook?.hasGroups,
  );
  const claims = groupSubmissions(downloads, register);
  const { seats, questions } = roster
    ? matchByRoster(claims, register, decisions)
    : matchByName(claims, decisions);
  const students = warnAboutPapers(
    seats.map((seat) => studentAt(seat, course, word)),
    word,
  );
  noteNamesakes(students);
  remarks.push(...noteUnknownExercises(students, course, isOnDesk));
  if (!roster?.isExport) students.sort(byName);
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

function studentAt(seat: StudentMatch, course: Course, word?: string): Student {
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
  const work = workThatCounts(submissions, course, word);
  return { ...who, ...work, doubts: doubtsAbout(seat, who.name) };
}

const { compare } = new Intl.Collator('en', { numeric: true });

function byName(a: Student, b: Student): number {
  return compare(a.name, b.name) || compare(a.id + a.source, b.id + b.source);
}
