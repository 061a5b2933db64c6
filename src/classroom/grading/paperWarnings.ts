// Whether each hand-in is the right student's paper of the right test.
import { mayBeSameName } from '../coursework/names';
import { listText, oneLine } from './text';
import { titleOf } from './Row';
import type { Student } from './Student';
import { groupBy } from '../coursework/groupBy';
import { generators } from '../coursework/papers/exercises';
import { paperKey } from '../coursework/papers/Paper';
import type { Paper } from '../coursework/papers/Paper';
import { simplified } from '../coursework/papers/version1/text';

/**
 * A paper of another name is marked as it was answered, since the name may
 * only have been mistyped. One of another test is not marked at all.
 */
export function warnAboutPapers(students: Student[], word?: string): Student[] {
  const sitters = groupBy(students, ({ paper }) => paperKey(paper));
  const names = new Set(students.map(({ name }) => simplified(name)));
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
  const about = `This is a paper of the test "${oneLine(paper.seed)}"`;
  if (!generators[paper.version]) {
    return `${about}, from a newer Falling Classes. Use that to mark it.`;
  }
  if (!word) return `${about}. Give that word (--test) to mark it.`;
  if (simplified(paper.seed) !== simplified(word)) {
    return `${about}, which is another test.`;
  }
}

/** Li Chen may write "Chen Li", unless there is a Chen Li in the class. */
function isForAnother(paper: Paper, name: string, all: Set<string>): boolean {
  const madeFor = simplified(paper.name);
  if (madeFor === simplified(name)) return false;
  return all.has(madeFor) || !mayBeSameName(paper.name, name);
}
