import $ from 'jquery/slim';
import type { Prediction } from '../../../checker/Course';
import {
  readChoices,
  withChoice,
  withFirstPredictions,
} from '../../../coursework/choices';
import { button } from '../../shared/controls';
import { prose } from '../../shared/prose';
import type { Lab } from '../Lab';

/** Lists in the editor's place. What is chosen is written into the code. */
export function showPredictions(lab: Lab): void {
  const lists = $('<div id="predictions" class="prose">').insertAfter(
    '#editor',
  );
  const toggle = (): void => {
    $('#writing').toggleClass('choosing');
    $($('#writing').hasClass('choosing') ? '#as-code' : '#as-lists').trigger(
      'focus',
    );
  };
  $('#editor-head').append(
    button('Show as code', toggle).attr({ id: 'as-code', class: 'link' }),
    button('Show the lists', toggle).attr({ id: 'as-lists', class: 'link' }),
  );

  lab.on(['open'], () => {
    const { predictions = [] } = lab.exercise;
    $('#writing').toggleClass('predicting choosing', predictions.length > 0);
    lists.empty().scrollTop(0);
    predictions.forEach((prediction, index) => {
      const { question } = prediction;
      const isNew = question !== predictions[index - 1]?.question;
      lists.append(isNew ? prose(question) : [], row(prediction));
    });
  });

  lab.on(['open', 'edit'], () => {
    const { predictions = [] } = lab.exercise;
    const chosen = readChoices(predictions, lab.files());
    predictions.forEach(({ key, choices }, index) => {
      lists.find('select')[index].selectedIndex =
        choices.indexOf(chosen[key]) + 1;
    });
  });

  function row({ key, choices }: Prediction): JQuery {
    const options = ['Choose…', ...choices].map((each) =>
      $('<option>').text(each),
    );
    const list = $<HTMLSelectElement>('<select>').append(options);
    list.on('change', () => {
      const choice = choices[list[0].selectedIndex - 1];
      const { predictions = [], points } = lab.exercise;
      const files = withChoice(lab.files(), key, choice);
      // A test counts, and shows nothing that could change a student's mind.
      const noted = points ? files : withFirstPredictions(predictions, files);
      lab.change(noted, 'fill');
    });
    return $('<label class="prediction" translate="no">').append(
      $('<code>').text(key),
      list,
    );
  }
}
