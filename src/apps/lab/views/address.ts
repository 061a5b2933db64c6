import $ from 'jquery/slim';
import { findExercise } from '../../../course/selection';
import { notify } from '../../../ui/notices';
import type { Lab } from '../Lab';

/** The address names the exercise, as `#5` or `#05-leading-squares`. */
export function followAddress(lab: Lab): void {
  const open = (): void => {
    const name = location.hash.slice(1);
    const named = findExercise(lab.course, name);
    if (name && !named) {
      notify(`This lab has no exercise “${name.slice(0, 40)}”.`);
    }
    const exercise = named ?? lab.exercise;
    history.replaceState(null, '', `#${exercise.id}`);
    document.title = `${exercise.number}. ${exercise.title} · Falling Classes`;
    lab.open(exercise);
  };
  $(window).on('hashchange', open);
  open();
}
