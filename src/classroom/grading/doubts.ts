// What the teacher should know about whose a row is, and what it leaves out.
import type { Course } from '../checker/Course';
import type { Assignment } from '../coursework/Assignment';
import { practiceFamily } from '../coursework/papers/practice';
import { exerciseFingerprint, hasOwnCode } from '../coursework/starterCode';
import { isSet } from './attempts';
import { groupBy } from '../coursework/groupBy';
import type { StudentMatch } from './identity/matchStudents';
import { mayBeSameName, nameKey } from '../coursework/names';
import { listText, oneLine } from './text';
import type { Student } from './Student';

export function doubtsAbout(
  { groups, isTeamwork, doubt }: StudentMatch,
  name: string,
): string[] {
  const doubts = doubt ? [doubt] : [];
  const submissions = groups.flatMap((group) => group.submissions);
  for (const { sender, signature } of submissions) {
    if (!sender || sender.isAnonymous) continue;
    const others = sender.others?.map(({ id }) => id).join(' or ');
    if (others) {
      doubts.push(
        `By the file's name, the id could also be ${others}. A gradebook can settle it.`,
      );
    }
    if (isTeamwork || (sender.name && !mayBeSameName(sender.name, name))) {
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
  return [...new Set(doubts)];
}

export function noteNamesakes(students: Student[]): void {
  const groups = groupBy(
    students.filter(({ source }) => source),
    ({ name }) => nameKey(name.replace(/ \(\d+\)$/, '')),
  );
  for (const group of groups.values()) {
    // Rows that all have ids are known to be different students.
    if (group.length === 1 || group.every(({ id }) => id)) continue;
    for (const { doubts, source } of group) {
      doubts.push(`${group.length} rows have this name. This is ${source}.`);
    }
  }
}

/** Notes work that is not graded. Returns the ids that the course lacks. */
export function noteOtherWork(
  students: Student[],
  course: Course,
  assignment?: Assignment,
): string[] {
  const allUnknown = new Set<string>();
  for (const { answers = {}, notes, paper } of students) {
    if (paper) continue;
    const unknown = Object.keys(answers)
      .filter((id) => !course.exercises.some((each) => each.id === id))
      .filter((id) => !practiceFamily(id))
      .map((id) => oneLine(id));
    const unset = course.exercises
      .filter(({ id }) => answers[id] && !isSet(id, assignment))
      .filter((exercise) => hasOwnCode(answers[exercise.id], exercise))
      .map(({ id }) => id);
    unknown.forEach((id) => allUnknown.add(id));
    if (unknown.length > 0) {
      notes.push(
        `${listText(unknown)}: The course has no exercise of this name, so it is not graded.`,
      );
    }
    if (unset.length > 0) {
      notes.push(`${listText(unset)}: This was not set, so it is not graded.`);
    }
  }
  return [...allUnknown];
}

/** A remark for each exercise whose starter is not the one that was set. */
export function changedExercises(
  course: Course,
  assignment?: Assignment,
): string[] {
  if (assignment?.kind !== 'exercises') return [];
  return assignment.exercises.flatMap(({ id, fingerprint }) => {
    const exercise = course.exercises.find((each) => each.id === id);
    if (!exercise || exerciseFingerprint(exercise) === fingerprint) return [];
    return `${id} is marked by another version than the one that was set.`;
  });
}
