// Whether each hand-in is the right student's paper of the right test.
import { mayBeSameName } from '../grading/likeness';
import { listText, oneLine } from '../grading/names';
import { titleOf } from '../grading/Row';
import type { Student } from '../grading/Student';
import { groupBy } from '../groupBy';
import { generators } from './exercises';
import { paperKey } from './Paper';
import type { Paper } from './Paper';
import { plainWords } from './version1/text';

/**
 * A paper of another name is marked as it was answered, since the name may
 * only have been mistyped. One of another test is not marked at all.
 */
export function flagPapers(students: Student[], word?: string): Student[] {
  const sitters = groupBy(students, ({ paper }) => paperKey(paper));
  const names = new Set(students.map(({ name }) => plainWords(name)));
  return students.map((student) => {
    const { paper, answers, notes, doubts } = student;
    const refusal = answers && refusalOf(paper, word);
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
    const others = sitters.get(paperKey(paper))?.filter((s) => s !== student);
    if (others?.length) {
      flags.push(`The same paper came from ${listText(others.map(titleOf))}.`);
    }
    return { ...student, doubts: [...doubts, ...flags] };
  });
}

function refusalOf(paper?: Paper, word?: string): string | undefined {
  if (!paper) return word && 'This is not a paper of a test.';
  const about = `This is a paper of the test "${oneLine(paper.word)}"`;
  if (!generators[paper.version]) {
    return `${about}, from a newer Falling Classes. Use that to mark it.`;
  }
  if (!word) return `${about}. Give that word (--test) to mark it.`;
  if (plainWords(paper.word) !== plainWords(word)) {
    return `${about}, which is another test.`;
  }
}

/** Li Chen may write "Chen Li", unless there is a Chen Li in the class. */
function isForAnother(paper: Paper, name: string, all: Set<string>): boolean {
  const madeFor = plainWords(paper.name);
  if (madeFor === plainWords(name)) return false;
  return all.has(madeFor) || !mayBeSameName(paper.name, name);
}
