import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import { gameFrame } from '../../shared/frames';
import { button, paragraph } from '../../shared/controls';

/** The game and its inspector, with the student's piece dealt first. */
export function tryItPane(lab: Lab): JQuery {
  const stage = $('<div id="stage">');
  const again = button('', run).attr('id', 'run');

  async function run(): Promise<void> {
    again.removeClass('primary').text('Start again');
    stage.empty().append(paragraph('Building your piece…', 'hint'));
    try {
      const guest = await lab.checker.guestScript({
        [lab.exercise.id]: lab.files(),
      });
      const frame = await gameFrame(guest);
      stage.empty().append(frame);
    } catch (error) {
      const reason = error instanceof Error ? error.message : error;
      stage.empty().append(paragraph(`The game could not start. ${reason}`));
    }
  }

  run();
  const hint = paragraph('Your piece is dealt first. Tab leaves the game.');
  return $('<div id="try">').append(
    $('<div class="bar">').append(hint.addClass('hint'), again),
    stage,
  );
}
