import $ from 'jquery/slim';
import { addressOf } from '../../../../contract/Scene';
import type { Scene } from '../../../../contract/Scene';
import { button, messageOf, paragraph } from '../../shared/controls';
import { gameFrame } from '../../shared/frames';
import type { Lab } from '../Lab';

/** The game and its inspector, with the student's class: at `scene`, if given. */
export function tryItPane(lab: Lab, scene?: Scene): JQuery {
  const stage = $('<div id="stage">');
  const hint = paragraph('', 'hint');
  const again = button('', run).attr('id', 'run');

  async function run(): Promise<void> {
    // The failures of an answer with typos are those of its fixed copy.
    const fix = scene && lab.isJudged() ? lab.verdict()?.fix : undefined;
    const files = { ...lab.files(), ...fix?.files };
    hint.text(`${fix ? 'This is the fixed copy. ' : ''}Tab leaves the game.`);
    again.removeClass('primary').text('Start again');
    stage.empty().append(paragraph('Building the game…', 'hint'));
    try {
      const guest = await lab.checker.ask('playScript', [
        [lab.exercise, files],
      ]);
      const frame = await gameFrame(guest, scene && addressOf(scene));
      stage.empty().append(frame);
    } catch (error) {
      const reason = `The game could not start. ${messageOf(error)}`;
      stage.empty().append(paragraph(reason));
    }
  }

  run();
  return $('<div id="try">')
    .append($('<div class="bar">').append(hint, again), stage)
    .on('edited', () => again.addClass('primary').text('Run with my changes'));
}
