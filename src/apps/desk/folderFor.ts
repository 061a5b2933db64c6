import $ from 'jquery/slim';
import { workedOn } from '../../course/grading/students';
import type { Student } from '../../course/grading/students';
import { button, closeDialog, openDialog, paragraph } from '../shared/controls';
import { ClassFolder } from './ClassFolder';
import type { Desk } from './Desk';

/** Fewer than this are late work, whoever they are. */
const smallestClass = 5;

/**
 * The class that new work joins. The desk opens on last week's, whose marks
 * must not get into this week's totals, so in doubt it asks. None if the
 * teacher cancels.
 */
export async function folderFor(
  desk: Desk,
  name: string,
  students: Student[],
): Promise<ClassFolder | undefined> {
  const { folder, course, schoolClass } = desk;
  if (folder.downloads.length === 0 || students.length < smallestClass)
    return folder;
  const known = new Set(schoolClass.students.flatMap(({ keys }) => keys));
  const set = workedOn(schoolClass.students, course);
  const isNewWork = (student: Student): boolean =>
    !known.has(student.key) ||
    workedOn([student], course).some((each) => !set.includes(each));
  if (students.filter(isNewWork).length * 2 <= students.length) return folder;

  return new Promise((resolve) => {
    const choice = (label: string, chosen: ClassFolder): JQuery =>
      button(label, () => {
        resolve(chosen);
        closeDialog();
      });
    openDialog(
      'Is this a new class?',
      [
        paragraph(
          `${name} has other students or other exercises than ${folder.cover.name}. In one class, all the work goes into one total.`,
        ),
      ],
      [
        choice('Add it to the open class', folder),
        choice('Start a new class', new ClassFolder()).addClass('primary'),
      ],
      'Cancel',
    );
    $('#dialog').one('close', () => resolve(undefined));
  });
}
