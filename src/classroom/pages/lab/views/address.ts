import $ from 'jquery/slim';
import { findExercise } from '../../../coursework/selection';
import { notify } from '../../../../ui/notices';
import { closeDialog } from '../../shared/controls';
import type { Lab } from '../Lab';
import { labelOf, openPractice } from '../papers/practice';
import type { Side } from './side';

/**
 * The address names the exercise, as `#5` or `#05-leading-squares`. With no
 * name, whoever has done nothing yet is shown Start here.
 */
export function followAddress(lab: Lab, side: Side): void {
  lab.on(['open'], () => {
    document.title = `${labelOf(lab.exercise)} ${lab.exercise.title} · Falling Classes`;
  });

  const open = (): void => {
    // A dialog is about the exercise that it was opened in.
    closeDialog();
    const name = location.hash.slice(1);
    if (openPractice(lab, name)) return;
    const { exercises, checker, notebook } = lab;
    const named = findExercise({ ...checker.course, exercises }, name);
    const isStart = name === 'start' || (!name && notebook.work.size === 0);
    if (name && !named && !isStart) {
      notify(`This lab has no exercise “${name.slice(0, 40)}”.`);
    }
    const exercise = named ?? lab.exercise;
    history.replaceState(null, '', `#${isStart ? 'start' : exercise.id}`);
    lab.open(exercise);
    if (isStart) side.showStartAlone();
  };
  $(window).on('hashchange', open);
  open();
}
