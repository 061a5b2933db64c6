// Whether each hand-in is the right student's paper of the right test.
import { mayBeSameName, nameKey } from '../coursework/names';
import { listText, oneLine } from './text';
import { titleOf } from './Row';
import type { Student } from './Student';
import { groupBy } from '../coursework/groupBy';
import { generators } from '../coursework/papers/exercises';
import { paperKey, testKey } from '../coursework/papers/Paper';
import type { Paper } from '../coursework/papers/Paper';
import { NewerFormat } from '../coursework/stored';
import type { Assignment } from '../coursework/Assignment';

/**
 * A paper of another name is marked as it was answered, since the name may
 * only have been mistyped. One of another test is not marked at all.
 */
export function warnAboutPapers(
  students: Student[],
  assignment?: Assignment,
): Student[] {
  const byPaper = groupBy(students, ({ paper }) => paperKey(paper));
  const names = new Set(students.map(({ name }) => nameKey(name)));
  return students.map((student) => {
    const { paper, answers, notes, doubts } = student;
    const refusal = answers && refusalOf(paper, assignment);
    if (refusal) {
      return { ...student, answers: undefined, notes: [...notes, refusal] };
    }
    if (!paper) return student;
    const flags: string[] = [];
    if (!student.isAnonymous && isForAnother(paper, student.name, names)) {
      flags.push(
        `The paper was made for another name: "${oneLine(paper.name)}".`,
      );
    }
    const others = byPaper.get(paperKey(paper))?.filter((s) => s !== student);
    if (others?.length) {
      flags.push(`The same paper came from ${listText(others.map(titleOf))}.`);
    }
    return { ...student, doubts: [...doubts, ...flags] };
  });
}

function refusalOf(paper?: Paper, assignment?: Assignment): string | undefined {
  if (assignment?.kind !== 'test') {
    return paper && 'This is a paper of a test, which is another assignment.';
  }
  if (!paper) return 'This is not a paper of a test.';
  if (!generators[paper.version]) return new NewerFormat('This paper').message;
  if (testKey(paper) !== testKey(assignment.test)) {
    return 'This is a paper of another test.';
  }
}

/** Li Chen may write "Chen Li", unless there is a Chen Li in the class. */
function isForAnother(paper: Paper, name: string, all: Set<string>): boolean {
  const madeFor = nameKey(paper.name);
  if (madeFor === nameKey(name)) return false;
  return all.has(madeFor) || !mayBeSameName(paper.name, name);
}
