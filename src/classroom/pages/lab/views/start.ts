import $ from 'jquery/slim';
import { SampleWell } from '../../../../ui/SampleWell';
import { button } from '../../shared/controls';
import { glossary } from '../../shared/glossary';
import { pictureKey, well } from '../../shared/pictures';
import { prose } from '../../shared/prose';
import type { Lab } from '../Lab';
import text from './start.md';

const moves = [
  ['←', 'ArrowLeft', 'checkAndMoveToLeft'],
  ['→', 'ArrowRight', 'checkAndMoveToRight'],
  ['↓', 'ArrowDown', 'checkAndMoveDown'],
  ['Turn', 'ArrowUp', 'checkAndRotate'],
] as const;

const diagram = `
  <figure class="family" translate="no">
    <p><b>Tetrimino</b><code>s1 s2 s3 s4 direction</code><code>fall() freeze() draw()</code></p>
    <ul>${[...'IJLOSTZ'].map((name) => `<li>${name}</li>`).join('')}<li>Yours</li></ul>
  </figure>`;

/** The way in, for a student who knows only a little Java or Python. */
export function startPane(lab: Lab): JQuery {
  const page = prose(text).addClass('start');
  const fill = (name: string, content: JQuery | string): JQuery =>
    page.find(`p:contains("{${name}}")`).replaceWith(content);
  fill('piece', samplePiece());
  fill('diagram', diagram);
  fill('key', pictureKey('.1#|=X'));
  fill('words', words());
  for (const code of page.find('pre[data-language=ts]')) {
    const three = $(code).add($(code).nextUntil(':not(pre)'));
    three.wrapAll('<div class="languages">');
  }
  const onwards = button(`Go to exercise ${lab.exercise.label}`, () => {
    $('#tab-task').trigger('click');
    $('#side').trigger('focus');
  });
  fill('onwards', $('<p>').append(onwards.addClass('primary')));
  return page;
}

function samplePiece(): JQuery {
  const sample = new SampleWell();
  const view = $('<div class="picture">');
  const facts = $('<pre role="status" translate="no">');
  const draw = (call: string): void => {
    const { s1, direction } = sample.piece;
    view.empty().append(well(sample.rows()));
    facts.text(
      `${call}\n\ndirection is '${direction}'\ns1 is at [${s1.hPosition}, ${s1.vPosition}]`,
    );
  };
  const make = (method: (typeof moves)[number][2]): void =>
    draw(`piece.${method}()\nanswered ${sample.piece[method]()}`);
  const restart = (): void => {
    sample.restart();
    draw('piece = new T(board)\n');
  };
  restart();
  const buttons = moves.map(([label, , method]) =>
    button(label, () => make(method)),
  );
  const keys = $('<p class="buttons">').append(
    buttons,
    button('New piece', restart),
  );
  return $(
    '<div id="sample" role="group" aria-label="A piece to move and turn" tabindex="0">',
  )
    .append(view, $('<div class="stack">').append(keys, facts))
    .on('keydown', (event) => {
      const move = moves.find(([, key]) => key === event.key);
      if (!move || event.altKey) return;
      event.preventDefault();
      make(move[2]);
    });
}

function words(): JQuery {
  const entries = [...glossary].flatMap(([word, meaning]) => [
    $('<dt>').append($('<code translate="no">').text(word)),
    $('<dd>').text(meaning),
  ]);
  return $('<details>').append(
    '<summary>The game’s words</summary>',
    $('<dl>').append(entries),
  );
}
