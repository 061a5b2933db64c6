// From submissions to students: whose each is, and which of their work counts.
import type { Course } from '../checker/Course';
import type { Assignment } from '../coursework/Assignment';
import { groupBy } from '../coursework/groupBy';
import { workThatCounts } from './attempts';
import {
  changedExercises,
  doubtsAbout,
  noteNamesakes,
  noteOtherWork,
} from './doubts';
import { submissionsIn } from './download/readDownload';
import type { Download } from './download/readDownload';
import { matchWithoutRoster, matchWithRoster } from './identity/matchStudents';
import type {
  Decisions,
  NameQuestion,
  StudentMatch,
} from './identity/matchStudents';
import { withNamesRevealed } from './identity/revealNames';
import { RosterIndex } from './identity/RosterIndex';
import { authorsOf, groupSubmissions } from './identity/SubmissionGroup';
import type { SubmissionGroup } from './identity/SubmissionGroup';
import { statusQuestions, withMoodleStatus } from './moodleStatus';
import { warnAboutPapers } from './paperWarnings';
import type { Roster } from './roster/Roster';
import type { Student } from './Student';

/** What is said of the downloads, and not of one student. */
export interface ClassNotes {
  /** What belongs to no student, with the reason. */
  unplaced: string[];
  remarks: string[];
}

export interface SchoolClass extends ClassNotes {
  students: Student[];
  questions: NameQuestion[];
  /** The ids of exercises that were handed in, and that the course lacks. */
  unknownExercises: string[];
}

export interface ClassOptions {
  roster?: Roster;
  decisions?: Decisions;
  /** All of the downloads are taken to be for it, whatever they name. */
  assignment?: Assignment;
}

/** The downloads are in the order in which they were added. */
export function classOf(
  added: Download[],
  course: Course,
  { roster: given, decisions = {}, assignment }: ClassOptions = {},
): SchoolClass {
  const downloads = withNamesRevealed(added);
  const roster = given && usableRoster(given, downloads);
  const hasGroups = roster?.gradebook?.hasGroups;
  const index = new RosterIndex(roster?.people ?? [], hasGroups);
  const groups = groupSubmissions(downloads, index);
  const { matches, questions } = roster
    ? matchWithRoster(groups, index, decisions)
    : matchWithoutRoster(groups, decisions);

  const isByTeams = hasGroups || matches.some(isOfMoodleTeam);
  const found = matches.map((match) => {
    const student = studentOf(match, course, assignment);
    const { person } = match;
    if (person?.platform !== 'Moodle') return student;
    const moodleNumber = isByTeams ? undefined : person.id;
    return { ...withMoodleStatus(student, match, decisions), moodleNumber };
  });
  const students = withOwnIdentities(warnAboutPapers(found, assignment));
  noteNamesakes(students);
  const unknownExercises = noteOtherWork(students, course, assignment);
  if (!roster?.isExport) students.sort(byName);

  const remarks = [
    ...downloads.flatMap((each) => each.remarks),
    ...rosterRemarks(given, roster),
    ...changedExercises(course, assignment),
  ];
  const asked = matches.flatMap((match) => statusQuestions(match, decisions));
  const askedOnce = new Map(asked.map((each) => [each.key, each])).values();
  return {
    students,
    questions: [...questions, ...askedOnce],
    unknownExercises,
    unplaced: [...new Set(downloads.flatMap((each) => each.unplaced))],
    remarks: [...new Set(remarks)],
  };
}

export function openQuestions({ questions }: SchoolClass): NameQuestion[] {
  return questions.filter(({ answer }) => answer === undefined);
}

/** Only a Moodle worksheet has the ids of anonymous marking. */
function usableRoster(
  roster: Roster,
  downloads: Download[],
): Roster | undefined {
  const senders = submissionsIn(downloads).map(({ sender }) => sender);
  const anonymous = senders.find((sender) => sender?.isAnonymous);
  if (!anonymous) return roster;
  if (anonymous.platform !== 'Moodle') return;
  if (roster.gradebook?.platform !== 'Moodle') return;
  const name = anonymous.name.replace(/ ?\d+$/, '');
  return {
    ...roster,
    people: roster.people.map((each) => ({ ...each, name })),
  };
}

function rosterRemarks(given?: Roster, used?: Roster): string[] {
  if (!given) return [];
  if (!used) return ['The marking is anonymous, so the roster is not used.'];
  if (!given.codePage) return [];
  return [
    `${given.file} does not say how its letters are stored, and was read as ` +
      `${given.codePage}. If a name is misspelt, save it as CSV UTF-8.`,
  ];
}

/** Moodle's default group has no number. */
function isOfMoodleTeam({ isTeamwork, groups }: StudentMatch): boolean {
  return (
    isTeamwork ||
    groups.some(({ sender }) => sender?.platform === 'Moodle' && !sender.id)
  );
}

function studentOf(
  match: StudentMatch,
  course: Course,
  assignment?: Assignment,
): Student {
  const { person, groups, isTeamwork, isUnclaimed } = match;
  const own = groups.flatMap(({ keys }) => keys);
  const listed = person ? [person.key] : [];
  // A team's members share its key, so each goes by their own first.
  const keys = isTeamwork ? [...listed, ...own] : [...own, ...listed];
  const sender = groups.find((group) => group.sender)?.sender;
  const who = {
    key: keys[0],
    keys,
    identities: isTeamwork ? [] : [...new Set(groups.flatMap(identitiesOf))],
    name: person?.name ?? groups[0].name,
    id: person?.id ?? sender?.id ?? '',
    person: person?.key,
    isAnonymous: sender?.isAnonymous,
    isUnclaimed,
  };
  if (groups.length === 0) {
    const notes = ['Nothing was found under this name.'];
    return { ...who, source: '', notes, doubts: [] };
  }
  const submissions = groups.flatMap((group) => group.submissions);
  const work = workThatCounts(submissions, course, assignment);
  return { ...who, ...work, doubts: doubtsAbout(match, who.name) };
}

function identitiesOf(group: SubmissionGroup): string[] {
  const authors = authorsOf(group).map((id) => `author/${id}`);
  const { platform, id, name, isAnonymous, others } = group.sender ?? {};
  // Moodle numbers its participants anew for each assignment.
  if (!platform || platform === 'Moodle') return authors;
  if (isAnonymous || others?.length) return authors;
  return [`${platform}/${id || name}`, ...authors];
}

/** An id that came with two students' work identifies neither. */
function withOwnIdentities(students: Student[]): Student[] {
  const all = students.flatMap(({ identities }) => identities);
  const holders = groupBy(all, String);
  return students.map((student) => ({
    ...student,
    identities: student.identities.filter(
      (id) => holders.get(id)?.length === 1,
    ),
  }));
}

const { compare } = new Intl.Collator('en', { numeric: true });

function byName(a: Student, b: Student): number {
  return compare(a.name, b.name) || compare(a.id + a.source, b.id + b.source);
}
