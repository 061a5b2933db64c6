import $ from 'jquery/slim';
import { Square } from '../../board/Square';
import { allCalls, tracedCallText, withParents } from '../trace/Call';
import type { Call } from '../trace/Call';
import type { CallSteps } from '../CallSteps';

const meanings = {
  own: 'The object’s own class has this method.',
  inherited: 'The object’s own class has no such method, so an ancestor’s ran.',
  overriding: 'An ancestor has this method too, but this one is found first.',
  super: 'An overriding method asked for its parent’s version.',
};

/** While the class is guessing, nothing that is still to come is shown. */
export function drawCalls(
  steps: CallSteps,
  isGuessing: boolean,
  choose: (call: Call) => void,
): void {
  const { chosen } = steps;
  const running = new Set(withParents(chosen));
  const studied = new Set([...running, ...allCalls(chosen)]);
  const toCome = new Set(isGuessing ? steps.calls.slice(steps.step) : []);

  function item([call, times]: [Call, number]): JQuery {
    // What squares do would bury the rest, so it shows only when asked for.
    const isFolded =
      !studied.has(call) &&
      call.children.every(({ receiver }) => receiver instanceof Square);
    const folded = isFolded ? allCalls(call).length - 1 : 0;
    const isSecret = isGuessing && call === chosen && !steps.isRevealed;
    const outcome = isGuessing && running.has(call) ? '' : call.outcome;
    const line = $('<button type="button">')
      .attr('aria-pressed', String(call === chosen))
      .append(
        $('<code>').text(
          isSecret ? `?.${call.name}(${call.list})` : tracedCallText(call),
        ),
        part('on', call.on && `on ${call.on}`),
        part('outcome', outcome && `→ ${outcome}`),
        (isSecret ? [] : call.relations).map((relation) =>
          part(`relation ${relation}`, relation).attr(
            'title',
            meanings[relation],
          ),
        ),
        part('aside', times > 1 ? `(the last of ${times})` : ''),
        part('aside', folded > 0 ? `(${folded} inside)` : ''),
      )
      .on('click', () => choose(call));
    const shown = call.children.filter((c) => !isFolded && !toCome.has(c));
    const children = merged(shown, running).map(item);
    return $('<li>').append(
      line,
      children.length > 0 ? $('<ul>').append(children) : [],
    );
  }

  const hadFocus = $('#calls').has(':focus').length > 0;
  $('#calls')
    .empty()
    .append(item([steps.root, 1]));
  if (hadFocus) $('#calls [aria-pressed=true]').trigger('focus');
}

function part(style: string, text: string): JQuery {
  return text ? $('<span>').addClass(style).text(` ${text}`) : $();
}

/** A hard drop makes the same call for every row. One line stands for all. */
function merged(calls: Call[], running: Set<Call>): [Call, number][] {
  const lines: [Call, number][] = [];
  for (const call of calls) {
    const [last, times] = lines.at(-1) ?? [null, 0];
    const repeats =
      last?.receiver === call.receiver &&
      tracedCallText(last) === tracedCallText(call) &&
      last.outcome === call.outcome &&
      !running.has(last) &&
      !running.has(call);
    if (repeats) lines.pop();
    lines.push([call, repeats ? times + 1 : 1]);
  }
  return lines;
}
