import type { Exercise } from '../../checker/Course';
import { practiceFamily, practiceOf } from '../../coursework/papers/practice';
import { findExercise } from '../../coursework/selection';
import { messageOf } from '../shared/components/attempt';
import { closeDialog } from '../shared/components/Dialog';
import { showNotice } from '../shared/components/Notices';
import { setAddress } from '../shared/setAddress';
import type { Lab } from './Lab';
import type { LabScreen } from './LabScreen';

/**
 * The address names the exercise, as `#5` or `#05-leading-squares`. With no
 * name, whoever has done nothing yet is shown Start here.
 */
export function followAddress(screen: LabScreen): void {
  const { lab } = screen;
  const { exercises, checker, paper, work } = lab;
  // A dialog is about the exercise that it was opened in.
  closeDialog();
  const name = location.hash.slice(1);
  if (!paper && practiceFamily(name)) return openPractice(lab, name);

  const named = findExercise({ ...checker.course, exercises }, name);
  const isNew = !paper && work.items().length === 0;
  const isStart = name === 'start' || (!name && isNew);
  if (name && !named && !isStart) {
    showNotice(`This lab has no exercise “${name.slice(0, 40)}”.`);
  }
  const exercise = named ?? lab.exercise;
  setAddress(isStart ? 'start' : exercise.id, 'replace');
  lab.open(exercise);
  if (isStart) screen.showStartAlone();
}

function openPractice(lab: Lab, id: string): void {
  const open = (exercise: Exercise): void => {
    // Making it takes a moment, in which the student may have gone elsewhere.
    if (location.hash === `#${id}`) lab.open(exercise);
  };
  const giveUp = (error: unknown): void => {
    showNotice(`No exercise could be made. ${messageOf(error)}`);
    lab.open(lab.exercise);
  };
  lab.setNews('Making an exercise…');
  practiceOf(id, lab.checker).then(open, giveUp);
}

/** With its number, unless it is practice, whose number means nothing. */
export function fullTitle({ id, label, title }: Exercise): string {
  return practiceFamily(id) ? `Practice: ${title}` : `${label}. ${title}`;
}
