// What the teacher should know about whose a row is, and what it leaves out.
import type { Course } from '../checker/Course';
import { groupBy } from '../coursework/groupBy';
import type { StudentMatch } from './identity/matchStudents';
import { mayBeSameName } from '../coursework/names';
import { listText, oneLine } from './text';
import type { Student } from './Student';

export function doubtsAbout(
  { claims, isGroup, doubt }: StudentMatch,
  name: string,
): string[] {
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

export function noteNamesakes(students: Student[]): void {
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

/** Gives a remark for the whole class, if any student gets the note. */
export function noteUnknownExercises(
  students: Student[],
  course: Course,
  isOnDesk?: boolean,
): string[] {
  const all = new Set<string>();
  for (const { answers = {}, notes } of students) {
    const ids = Object.keys(answers)
      .filter((id) => !course.exercises.some((each) => each.id === id))
      .map((id) => oneLine(id));
    if (ids.length === 0) continue;
    ids.forEach((id) => all.add(id));
    notes.push(
      `${listText(ids)}: The course has no exercise of this name, so it is not graded.`,
    );
  }
  if (all.size === 0) return [];
  const remedy = isOnDesk
    ? 'open it under “Your exercises”'
    : 'add it (--add) and grade again';
  return [
    `There is work on ${listText([...all])}, which the course does not have. ` +
      `If that is an exercise of your own, ${remedy}.`,
  ];
}
