import $ from 'jquery/slim';
import type { Remark } from '../../../checker/project/project';
import { button } from '../controls';
import type { Remedies } from '../findings';

/** A folded part, in which each `file:line:` leads to its place. */
export function remarkView(
  { title, lines }: Remark,
  { goTo }: Remedies = {},
): JQuery {
  const rows = lines.join('\n').split('\n').map((text) => {
    const [place, file, line] = /^([\w/.-]+):(\d+):/.exec(text) ?? [];
    const mark = { '+': '<ins>', '-': '<del>' }[text[0]] ?? '<div>';
    if (!place || !goTo) return $(mark).text(text || ' ');
    return $('<div>').append(
      button(place, () => goTo({ file, line: Number(line) })).addClass('link'),
      $('<span>').text(text.slice(place.length)),
    );
  });
  const isPicture = lines.some((line) => /expected +yours$/.test(line));
  return $('<details class="remark">').append(
    $('<summary>').text(title),
    $('<pre tabindex="0" translate="no">').toggleClass('wide', isPicture).append(rows),
  );
}
