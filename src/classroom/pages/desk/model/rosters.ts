import { fromBase64, toBase64 } from '../../../coursework/base64';
import { InputError } from '../../../coursework/InputError';
import { followRoster } from '../../../grading/marking/followRoster';
import { ChoiceNeeded } from '../../../grading/roster/chooseColumn';
import type { GradebookChoice } from '../../../grading/roster/chooseColumn';
import { fillGradebook } from '../../../grading/roster/fillGradebook';
import type {
  FilledGradebook,
  StudentMark,
} from '../../../grading/roster/fillGradebook';
import { readRoster } from '../../../grading/roster/readRoster';
import type { Person, Roster } from '../../../grading/roster/Roster';
import type { ClassOptions } from '../../../grading/students';
import { ownersIn } from './classes';
import { inTurn, newId, patch, put } from './DeskData';
import type {
  ClassAssignment,
  DeskData,
  DeskEdit,
  RosterFile,
} from './DeskData';

const rosters = new WeakMap<RosterFile, Roster>();

/** Text is cells that were pasted. Throws an InputError if it is no roster. */
export function rosterFile(
  name: string,
  data: Uint8Array | string,
): RosterFile {
  const content =
    typeof data === 'string' ? { pasted: data } : { base64: toBase64(data) };
  const file = { id: newId(), name, content };
  rosters.set(file, readRoster(data, name));
  return file;
}

export function rosterIn(file: RosterFile): Roster {
  const { name, content } = file;
  const roster =
    rosters.get(file) ??
    readRoster(
      'pasted' in content ? content.pasted : fromBase64(content.base64),
      name,
    );
  rosters.set(file, roster);
  return roster;
}

export function rosterFileFor(
  data: DeskData,
  { worksheet, classId }: ClassAssignment,
): RosterFile | undefined {
  return worksheet ?? data.classes[classId].roster;
}

/** What `classOf` is told, to sort an assignment's work into students. */
export function classOptionsFor(
  data: DeskData,
  own: ClassAssignment,
): ClassOptions {
  const file = rosterFileFor(data, own);
  const roster = file && rosterIn(file);
  return {
    roster,
    decisions: ownersIn(data, own.id),
    assignment: own.assignment,
  };
}

/** Those whom an assignment's rows are by. */
export function peopleOf(data: DeskData, assignmentId: string): Person[] {
  const own = data.assignments[assignmentId];
  const file = own && rosterFileFor(data, own);
  return file ? rosterIn(file).people : [];
}

/** If the edit gives an assignment another roster, its marking follows. */
export function withMarkingsFollowing(edit: DeskEdit): DeskEdit {
  return (before) => {
    const after = edit(before);
    const edits = Object.entries(after.markings).flatMap(([id, decisions]) => {
      const [old, now] = [peopleOf(before, id), peopleOf(after, id)];
      if (old === now) return [];
      return put('markings', id, followRoster(decisions, now, old));
    });
    return inTurn(edits)(after);
  };
}

/** A worksheet's numbers would be other students' in another assignment. */
export function isWorksheet(file: RosterFile): boolean {
  return rosterIn(file).gradebook?.platform === 'Moodle';
}

/** In blind marking a worksheet has only each student's number. */
export function namesIn(file: RosterFile): string[] {
  return rosterIn(file)
    .people.filter(({ name, id }) => !id || !name.endsWith(id))
    .map(({ name }) => name);
}

/** A class that has no roster gets the worksheet's names as one. */
export function setWorksheet(
  assignmentId: string,
  worksheet: RosterFile,
): DeskEdit {
  const names = namesIn(worksheet).join('\n');
  const roster = names
    ? rosterFile(`Names from ${worksheet.name}`, names)
    : undefined;
  return (data) => {
    const edited = patch('assignments', assignmentId, { worksheet })(data);
    const owner = data.classes[data.assignments[assignmentId]?.classId];
    if (!owner || owner.roster) return edited;
    return patch('classes', owner.id, { roster })(edited);
  };
}

/**
 * The column is never assumed: an export serves all of a class's assignments,
 * so its only column may be another's. A worksheet is for one alone.
 */
export function filledOrRefused(
  roster: Roster,
  rows: StudentMark[],
  choice: GradebookChoice,
): FilledGradebook | InputError {
  try {
    const filled = fillGradebook(roster, rows, choice);
    if (choice.column || roster.gradebook?.platform === 'Moodle') return filled;
    return new ChoiceNeeded('column', 'No column is chosen.');
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
