// Moodle's download holds drafts too, and marks nothing as late. Only its
// worksheet says which is which, and only in words of the teacher's language.
import type {
  Decisions,
  NameQuestion,
  StudentMatch,
} from './identity/matchStudents';
import type { Person } from './roster/Roster';
import { titleOf } from './Row';
import type { Student } from './Student';

const counted = 'counted';

export function withMoodleStatus(
  student: Student,
  match: StudentMatch,
  decisions: Decisions,
): Student {
  const last = statusQuestions(match, decisions).at(-1);
  if (last && last.answer !== counted) {
    const status = match.person?.unknownStatus;
    const note =
      status && decisions[statusKey(status)] === undefined
        ? `Moodle says "${status}", which may mean a draft. There is no mark until the teacher says.`
        : 'This is a draft, which was never submitted in Moodle.';
    const notes = [...student.notes, note];
    return { ...student, answers: undefined, tutorial: undefined, notes };
  }
  if (student.sender?.platform !== 'Moodle') return student;
  return { ...student, isLate: match.person?.isLate };
}

/** There are none if the student also sent their work another way. */
export function statusQuestions(
  { person, groups }: StudentMatch,
  decisions: Decisions,
): NameQuestion[] {
  const submissions = groups.flatMap((group) => group.submissions);
  if (!person || submissions.length === 0) return [];
  if (submissions.some(({ sender }) => sender?.platform !== 'Moodle'))
    return [];
  if (person.isDraft) return [draftQuestion(person, decisions)];
  if (!person.unknownStatus) return [];
  const meaning = meaningQuestion(person.unknownStatus, decisions);
  if (meaning.answer !== '') return [meaning];
  return [meaning, draftQuestion(person, decisions)];
}

/** The answers which say that these statuses mean submitted. */
export function submittedStatuses(statuses: string[]): Decisions {
  return Object.fromEntries(statuses.map((each) => [statusKey(each), counted]));
}

export function isStatusQuestion({ key }: NameQuestion): boolean {
  return key.startsWith(statusKey(''));
}

function statusKey(status: string): string {
  return `status/${status.normalize().trim()}`;
}

/** It is the same question for everyone who has that status. */
function meaningQuestion(status: string, decisions: Decisions): NameQuestion {
  const key = statusKey(status);
  return {
    key,
    text: `What does "${status}" mean in Moodle’s worksheet?`,
    choices: [
      { value: counted, label: 'Submitted' },
      { value: '', label: 'A draft' },
    ],
    answer: decisions[key],
  };
}

function draftQuestion(person: Person, decisions: Decisions): NameQuestion {
  const key = `draft/${person.key}`;
  return {
    key,
    text: `${titleOf(person)} left a draft in Moodle, and never submitted it. Does it count?`,
    choices: [
      { value: counted, label: 'Mark the draft' },
      { value: '', label: 'It does not count' },
    ],
    answer: decisions[key],
  };
}
