import $ from 'jquery/slim';
import { writeAddress } from '../session/address';
import { focusWell } from '../input/focus';
import type { Guest } from '../session/studentCode';
import { isModeName, modes } from '../session/modes';
import { announce } from '../notices';
import type { Session } from '../session/Session';
import { whenChanged } from './whenChanged';

type Card = [title: string, text: string, button: string];

const uncounted =
  'This game does not count: it had step mode, the console or a new piece.';

function cardFor(session: Session, guest: Guest): Card | null {
  const { title, summary } = modes[session.setUp.mode];
  const { score, lines } = session.game;
  switch (session.screen) {
    case 'playing':
      return null;
    case 'start': {
      if (guest.absence) {
        return ['There is no piece yet', guest.absence, 'Play without it'];
      }
      const [First] = guest.pieces;
      const text = First ? `${First.name} is dealt first.` : summary;
      return [title, text, 'Start'];
    }
    case 'paused':
      return ['Paused', '', 'Resume'];
    case 'fault': {
      const button = session.hasGravity ? 'Play again' : 'Go on';
      return ['A piece went wrong', session.fault ?? '', button];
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
export function showScreens(session: Session, guest: Guest): void {
  $('#proceed').on('click', () => {
    session.proceed();
    focusWell();
  });
  $('#restart').on('click', () => {
    session.reset();
    focusWell();
  });
  $('#pause').on('click', () => session.togglePause());
  $<HTMLInputElement>('[name=mode]').on('change', ({ target: { value } }) => {
    if (!isModeName(value)) return;
    writeAddress({ mode: value });
    session.reset(value);
  });

  const show = whenChanged<string>(() => {
    const { screen, setUp } = session;
    const card = cardFor(session, guest);
    const [title, text, button] = card ?? ['Playing', '', ''];
    $(`[name=mode][value=${setUp.mode}]`).prop('checked', true);
    if (!card && $('#card').has(':focus').length > 0) focusWell();
    $('#card').prop('hidden', !card).attr('data-screen', screen);
    $('body').toggleClass('no-piece', screen === 'start' && !!guest.absence);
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
