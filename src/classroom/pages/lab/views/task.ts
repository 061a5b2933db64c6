import $ from 'jquery/slim';
import { whyAnswer, withWhyAnswer } from '../../../checker/why';
import { paragraph } from '../../shared/controls';
import { prose } from '../../shared/prose';
import type { Lab } from '../Lab';
import { labelOf } from '../papers/practice';

export function taskPane(lab: Lab): JQuery {
  const { readme, why } = lab.exercise;
  const page = prose(readme).addClass('task');
  page
    .find('h2')
    .first()
    .prepend(`${labelOf(lab.exercise)} `);
  if (!why) return page;

  // The answer lives in the files, as the comment under the question.
  const box = $<HTMLTextAreaElement>(
    '<textarea id="why" rows="4" aria-describedby="why-question">',
  );
  const read = (): void => {
    const stored = whyAnswer(lab.files());
    if (stored === box[0].value) return;
    const typed = whyAnswer(withWhyAnswer(lab.files(), box[0].value));
    if (typed !== stored) box.val(stored);
  };
  box.on('input', () =>
    lab.change(withWhyAnswer(lab.files(), box[0].value), 'fill'),
  );
  read();
  return page
    .on('edited', read)
    .append(
      '<h3><label for="why">Why</label></h3>',
      paragraph(why).attr('id', 'why-question'),
      box,
      paragraph(
        'A sentence or two, for you and your teacher. The checker does not ' +
          'judge it. It is kept as a comment in your code.',
        'hint',
      ),
    );
}
