// Moodle's download holds drafts too, and marks nothing as late. Only its
// worksheet says which is which.
import type {
  Decisions,
  NameQuestion,
  StudentMatch,
} from './identity/matchStudents';
import { titleOf } from './Row';
import type { Student } from './Student';

const counted = 'counted';

export function withMoodleStatus(
  student: Student,
  match: StudentMatch,
  decisions: Decisions,
): Student {
  const question = draftQuestion(match, decisions);
  if (question && question.answer !== counted) {
    const note = 'This is a draft, which was never submitted in Moodle.';
    const notes = [...student.notes, note];
    return { ...student, answers: undefined, tutorial: undefined, notes };
  }
  if (student.sender?.platform !== 'Moodle') return student;
  return { ...student, isLate: match.person?.isLate };
}

/** There is none if the student also sent their work another way. */
export function draftQuestion(
  { person, groups }: StudentMatch,
  decisions: Decisions,
): NameQuestion | undefined {
  const submissions = groups.flatMap((group) => group.submissions);
  if (!person?.isDraft || submissions.length === 0) return;
  if (submissions.some(({ sender }) => sender?.platform !== 'Moodle')) return;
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
