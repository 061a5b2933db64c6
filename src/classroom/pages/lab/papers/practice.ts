import $ from 'jquery/slim';
import type { Exercise } from '../../../checker/Course';
import {
  anotherLike,
  practiceFamily,
  practiceOf,
} from '../../../coursework/papers/practice';
import { notify } from '../../../../ui/notices';
import { button, messageOf, showNews } from '../../shared/controls';
import type { Lab } from '../Lab';

/** The button shows if there are others like the open exercise. */
export function offerPractice(lab: Lab): void {
  const another = (): string =>
    anotherLike(lab.exercise, Math.floor(Math.random() * 1e6)) ?? '';
  const offer = button('Another like this', () => (location.hash = another()));
  $('#headline').append(offer.attr({ id: 'another', class: 'link' }));
  lab.on(['open'], () => {
    offer.prop('hidden', !!lab.sitting || !another());
    $('#verdict').toggleClass(
      'search',
      practiceFamily(lab.exercise.id) === 'fault',
    );
  });
}

/** Opens the practice that the address names, and says if it names any. */
export function openPractice(lab: Lab, id: string): boolean {
  if (lab.sitting || !practiceFamily(id)) return false;
  const open = (exercise: Exercise): void => {
    // Making it takes a moment, in which the student may have gone elsewhere.
    if (location.hash === `#${id}`) lab.open(exercise);
  };
  showNews('Making an exercise…');
  practiceOf(id, lab.checker)
    .then(open, (error) =>
      notify(`No exercise could be made. ${messageOf(error)}`),
    )
    .finally(() => showNews(''));
  return true;
}

/** What stands before its title. The number of a practice means nothing. */
export function labelOf({ id, label }: Exercise): string {
  return practiceFamily(id) ? 'Practice:' : `${label}.`;
}
