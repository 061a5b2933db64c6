import $ from 'jquery/slim';
import { className, prototypesOf } from '../trace/prototypes';
import type { CallSteps } from '../CallSteps';

/** Asks whose method will run, or says whose did. */
export function drawQuestion(
  steps: CallSteps,
  onGuess: (name: string) => void,
): void {
  const { chosen, calls, isRevealed, guess } = steps;
  const right = className(chosen.holder);
  const object = chosen.on || `this ${className(chosen.receiver)}`;
  let text = `Whose ${chosen.name} runs for ${object}?`;
  if (isRevealed) {
    const wrong = guess ? `Not ${guess}’s. ` : '';
    text = `${guess === right ? 'Yes. ' : wrong}${right}’s ${chosen.name} runs.`;
  }

  // The same choices at every step, so that they give nothing away.
  const classes = calls.flatMap(({ receiver }) => prototypesOf(receiver));
  const names = [...new Set(classes.map(className))].sort();
  const choices = (isRevealed ? [] : names).map((name) =>
    $('<button type="button">')
      .text(name)
      .on('click', () => onGuess(name)),
  );
  if ($('#choices').has(':focus').length > 0) $('#step-next').trigger('focus');
  $('#question-text').text(text);
  $('#choices').empty().append(choices);
}
