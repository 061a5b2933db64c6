import $ from 'jquery/slim';
import { writeAddress } from '../session/address';
import { focusWell } from '../input/focus';
import { isModeName, modes } from '../session/modes';
import { announce } from '../notices';
import type { Session } from '../session/Session';
import { whenChanged } from './whenChanged';

type Card = [title: string, text: string, button: string];

function cardFor(session: Session): Card | null {
  const { title, summary } = modes[session.setUp.mode];
  const { score, lines } = session.game;
  switch (session.screen) {
    case 'playing':
      return null;
    case 'start':
      return [title, summary, 'Start'];
    case 'paused':
      return ['Paused', '', 'Resume'];
    case 'fault':
      return ['A piece went wrong', session.fault ?? '', 'Play again'];
    case 'over': {
      const best = session.isNewBest ? ' A new best!' : '';
      return [
        'Game over',
        `Score ${score}, lines ${lines}.${best}`,
        'Play again',
      ];
    }
  }
}

/** The start, pause and game-over cards, and the mode picker. */
export function showScreens(session: Session): void {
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
    const card = cardFor(session);
    const [title, text, button] = card ?? ['Playing', '', ''];
    $(`[name=mode][value=${setUp.mode}]`).prop('checked', true);
    if (!card && $('#card').has(':focus').length > 0) focusWell();
    $('#card').prop('hidden', !card).attr('data-screen', screen);
    $('#card-title').text(title);
    $('#card-text').text(text);
    $('#proceed').text(button);
    $('#restart').prop('hidden', screen !== 'paused');
    $('#pause').prop('disabled', screen !== 'playing');
    announce(`${title}. ${text}`);
  });
  session.onChange(() => show(`${session.screen} ${session.setUp.mode}`));
}
