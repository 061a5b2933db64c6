import $ from 'jquery/slim';
import { actions, controls } from '../input/actions';
import type { Action } from '../input/actions';
import { keyName, keyNamesChanged, loadKeyNames } from '../input/keyNames';
import type { Session } from '../session/Session';
import { keysFor } from '../settings/settings';
import type { Keys } from '../settings/settings';
import { whenChanged } from './whenChanged';

/** Keeps the numbers and the list of keys up to date. */
export function showPanels(session: Session): void {
  const [score, lines, level, best] = ['score', 'lines', 'level', 'best'].map(
    (id) => whenChanged((value: number) => $(`#${id}`).text(value)),
  );
  const hasHold = whenChanged((on: boolean) =>
    $('body').toggleClass('has-hold', on),
  );
  const spent = whenChanged((on: boolean) =>
    $('#held').toggleClass('spent', on),
  );
  const counts = whenChanged((on: boolean) =>
    $('#uncounted').prop('hidden', on),
  );
  const keys = whenChanged(listKeys);
  keyNamesChanged.on(() => listKeys(session.settings.value.keys));
  loadKeyNames();

  session.onChange(() => {
    const { game, modern } = session.match;
    score(game.score);
    lines(game.lines);
    level(game.level);
    best(session.scores.value[session.setUp.mode] ?? 0);
    counts(session.counts);
    hasHold(modern !== undefined);
    spent(modern?.canHold === false);
    keys(session.settings.value.keys);
  });
}

function listKeys(keys: Keys): void {
  const rows = actions.map((action) => {
    const codes = keysFor(action, keys).filter(
      (code, _, all) => code !== 'ShiftRight' || !all.includes('ShiftLeft'),
    );
    return $('<div>')
      .toggleClass('with-hold', action === 'hold')
      .append(
        $('<dt>').text(controls[action].title),
        $('<dd>').append(codes.map((code) => $('<kbd>').text(keyName(code)))),
      );
  });
  $('#keys').empty().append(rows);

  // The inspector has room for one line.
  const first = (...some: Action[]): JQuery[] =>
    some
      .flatMap((action) => keysFor(action, keys).slice(0, 1))
      .map((code) => $('<kbd>').text(keyName(code)));
  $('#key-line')
    .empty()
    .append(first('left', 'right', 'down'), ' move ')
    .append(first('clockwise', 'anticlockwise'), ' turn ')
    .append(first('drop'), ' drop');
}
