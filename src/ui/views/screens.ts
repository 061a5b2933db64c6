import $ from 'jquery/slim';
import { writeAddress } from '../session/address';
import { focusWell } from '../input/focus';
import type { StudentCode } from '../session/studentCode';
import { announce } from '../notices';
import type { Session } from '../session/Session';
import { whenChanged } from './whenChanged';

type Card = [title: string, text: string, button: string];

const uncounted =
  'This game does not count: it had step mode, the console or your own code.';

function cardFor(session: Session, studentCode: StudentCode): Card | null {
  const { title, summary, deal } = session.mode;
  const { score, lines } = session.game;
  switch (session.screen) {
    case 'playing':
      return null;
    case 'start': {
      if (studentCode.problem) {
        return ['Nothing to play yet', studentCode.problem, 'Play without it'];
      }
      const [First] = studentCode.pieces;
      const text = First && deal ? `${First.name} is dealt first.` : summary;
      return [title, text, 'Start'];
    }
    case 'paused':
      return ['Paused', '', 'Resume'];
    case 'fault': {
      const button = session.hasGravity ? 'Play again' : 'Go on';
      return ['Something went wrong', session.fault ?? '', button];
    }
    case 'over': {
      let best = session.isNewBest ? ' A new best!' : '';
      if (!session.counts) best = ` ${uncounted}`;
      return [
        'Game over',
        `Score ${score}, lines ${lines}.${best}`,
        'Play again',
      ];
    }
  }
}

/** The start, pause and game-over cards, and the mode picker. */
export function showScreens(session: Session, studentCode: StudentCode): void {
  $('#proceed').on('click', () => {
    session.proceed();
    focusWell();
  });
  $('#restart').on('click', () => {
    session.reset();
    focusWell();
  });
  $('#pause').on('click', () => session.togglePause());
  for (const [value, { title }] of Object.entries(session.modes)) {
    const input = $('<input type="radio" name="mode">').val(value);
    $('<label>').append(input, $('<span>').text(title)).appendTo('#modes');
  }
  $<HTMLInputElement>('[name=mode]').on('change', ({ target: { value } }) => {
    writeAddress({ mode: value });
    session.reset(value);
  });

  const show = whenChanged<string>(() => {
    const { screen, setUp } = session;
    const card = cardFor(session, studentCode);
    const [title, text, button] = card ?? ['Playing', '', ''];
    $('[name=mode]').val([setUp.mode]);
    if (!card && $('#card').has(':focus').length > 0) focusWell();
    $('#card').prop('hidden', !card).attr('data-screen', screen);
    $('body').toggleClass(
      'nothing-to-play',
      screen === 'start' && !!studentCode.problem,
    );
    $('#card-title').text(title);
    $('#card-text').text(text);
    $('#proceed').text(button);
    $('#restart').prop('hidden', screen !== 'paused');
    $('#pause').prop('disabled', screen !== 'playing');
    announce(`${title}. ${text}`);
  });
  session.onChange(() => {
    const { screen, setUp, fault, hasGravity } = session;
    show(`${screen} ${setUp.mode} ${fault} ${hasGravity}`);
  });
}
