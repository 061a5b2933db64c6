import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import { loadPart } from '../site';
import { button, paragraph } from '../../shared/controls';

/** The frame may run what it was given, and fetch nothing. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; " +
  "style-src 'unsafe-inline'; img-src data:";

/** The lab has the title already, and half a screen is not much room. */
const compact = `
  html { font-size: 85% !important }
  h1 { position: absolute; top: -9rem }`;

const openInspector = `addEventListener('load', () => {
  document.querySelector('#inspect').click();
  document.querySelector('#well').focus();
});`;

/** The game and its inspector, with the student's piece dealt first. */
export function tryItPane(lab: Lab): JQuery {
  const stage = $('<div id="stage">');
  const again = button('', run).attr('id', 'run');

  async function run(): Promise<void> {
    again.removeClass('primary').text('Start again');
    stage.empty().append(paragraph('Building your piece…', 'hint'));
    try {
      const [game, guest] = await Promise.all([
        loadPart('game.js', () => window.fallingClassesGame),
        lab.checker.guestScript({ [lab.exercise.id]: lab.files() }),
      ]);
      // Without allow-same-origin, the frame is a stranger to this page: it
      // cannot reach the editor or the saved work.
      const frame = $('<iframe sandbox="allow-scripts">').attr({
        title: 'The game, with your piece',
        srcdoc: gamePage(game, guest),
      });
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

function gamePage(
  { page, sources }: NonNullable<Window['fallingClassesGame']>,
  guest: string,
): string {
  const parsed = new DOMParser().parseFromString(page, 'text/html');
  const add = (tag: string, properties: object): void => {
    parsed.head.append(Object.assign(parsed.createElement(tag), properties));
  };
  add('meta', { httpEquiv: 'Content-Security-Policy', content: policy });
  add('style', { textContent: compact });
  // Every < in the sources is inside a string, where it might end the script.
  add('script', { text: sources.replaceAll('<', '\\u003c') });
  add('script', { text: guest + openInspector });
  return `<!doctype html>${parsed.documentElement.outerHTML}`;
}
