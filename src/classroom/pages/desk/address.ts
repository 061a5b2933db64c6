// Where the teacher is. The address holds it, so Back and a reload keep it.
import { Emitter } from '../../../ui/Emitter';
import { fingerprint } from '../../coursework/fingerprint';
import type { Row } from '../../grading/Row';
import type { ClassAssignment } from './model/DeskData';

export const addressChanged = new Emitter();

export const assignmentTabs = {
  results: 'Results',
  mark: 'Mark',
  give: 'Give it back',
  teach: 'Teach again',
};

export type AssignmentTab = keyof typeof assignmentTabs;

/** `#class/CLASS/ASSIGNMENT/TAB/STUDENT/EXERCISE`, or `#lessons`, and so on. */
export function addressParts(): string[] {
  return location.hash.slice(1).split('/');
}

export function classAddress(classId: string): string {
  return `#class/${classId}`;
}

export function assignmentAddress(
  { classId, id }: ClassAssignment,
  tab: AssignmentTab = 'results',
): string {
  return `${classAddress(classId)}/${id}/${tab}`;
}

export function answerAddress(
  own: ClassAssignment,
  row: Row,
  id: string,
): string {
  return `${assignmentAddress(own, 'mark')}/${studentCode(row.key)}/${id}`;
}

/** The browser's history is not encrypted, so it must hold no name. */
export function studentCode(key: string): string {
  return fingerprint(key).slice(0, 10);
}

/** Moves on, and leaves nothing for Back to return to. */
export function replaceAddress(address: string): void {
  history.replaceState(null, '', address);
  addressChanged.emit();
}
