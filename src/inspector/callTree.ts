import $ from 'jquery/slim';
import { Square } from '../board/Square';
import { Tetrimino } from '../pieces/Tetrimino';
import { allCalls } from './Tracer';
import type { Call } from './Tracer';

const meanings = {
  own: 'The object’s own class has this method.',
  inherited: 'The object’s own class has no such method, so an ancestor’s ran.',
  overriding: 'An ancestor has this method too, but this one is found first.',
  super: 'An overriding method asked for its parent’s version.',
};

/** The line to open first: the last check that the key's piece made. */
export function mostTelling(root: Call): Call {
  if (root.receiver instanceof Tetrimino) return root;
  const outermost = (call: Call): Call[] =>
    call.receiver instanceof Tetrimino
      ? [call]
      : call.children.flatMap(outermost);
  const calls = outermost(root);
  const checks = calls.filter(
    ({ receiver, name }) =>
      receiver === calls[0].receiver && name.startsWith('checkAnd'),
  );
  return checks.at(-1) ?? root;
}

export function drawCalls(
  root: Call | null,
  chosen: Call | null,
  choose: (call: Call) => void,
): void {
  const studied = chosen ? allCalls(chosen) : [];

  // What squares do would bury the rest, so it shows only when asked for.
  function isFolded(call: Call): boolean {
    const isDetail = ({ receiver }: Call): boolean =>
      receiver instanceof Square;
    const isStudied = allCalls(call).some((other) => studied.includes(other));
    return !isStudied && call.children.every(isDetail);
  }

  function item([call, times]: [Call, number]): JQuery {
    const hidden = isFolded(call) ? allCalls(call).length - 1 : 0;
    const line = $('<button type="button">')
      .attr('aria-pressed', String(call === chosen))
      .append(
        $('<code>').text(call.text),
        part('on', call.on && `on ${call.on}`),
        part('outcome', call.outcome && `→ ${call.outcome}`),
        call.relations.map((relation) =>
          part(`relation ${relation}`, relation).attr(
            'title',
            meanings[relation],
          ),
        ),
        part('aside', times > 1 ? `(the last of ${times})` : ''),
        part('aside', hidden > 0 ? `(${hidden} inside)` : ''),
      )
      .on('click', () => choose(call));
    const children = hidden > 0 ? [] : merged(call.children).map(item);
    return $('<li>').append(
      line,
      children.length ? $('<ul>').append(children) : [],
    );
  }

  const hadFocus = $('#calls').has(':focus').length > 0;
  $('#calls')
    .empty()
    .append(root ? item([root, 1]) : []);
  if (hadFocus) $('#calls [aria-pressed=true]').trigger('focus');
  $('#calls-summary').text(
    root
      ? `Choose a line of ${root.text} to read it.`
      : 'Move the piece to see which methods run.',
  );
}

function part(style: string, text: string): JQuery {
  return text ? $('<span>').addClass(style).text(` ${text}`) : $();
}

/** A hard drop makes the same call for every row. One line stands for all. */
function merged(calls: Call[]): [Call, number][] {
  const lines: [Call, number][] = [];
  for (const call of calls) {
    const [last, times] = lines.at(-1) ?? [null, 0];
    const repeats =
      last?.receiver === call.receiver &&
      last.text === call.text &&
      last.outcome === call.outcome;
    if (repeats) lines.pop();
    lines.push([call, repeats ? times + 1 : 1]);
  }
  return lines;
}
