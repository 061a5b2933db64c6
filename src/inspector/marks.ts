import $ from 'jquery/slim';
import { Board } from '../board/Board';
import type { Tetrimino } from '../pieces/Tetrimino';
import { shownRows, skyRows } from '../ui/views/WellView';
import { allCalls } from './Tracer';
import type { Call } from './Tracer';

const arrows = { left: '←', up: '↑', right: '→', down: '↓' };

/** Lays over the well the squares' names and the cells a call looked at. */
export function drawMarks(piece: Tetrimino, call: Call | null): void {
  const looks = (call ? allCalls(call) : []).filter(
    ({ receiver, name }) => receiver instanceof Board && name === 'isFree',
  );
  const cells = new Map(looks.map((look) => [String(look.args), look]));
  const marks = [...cells.values()].map(({ args: [h, v], result }) =>
    mark(Number(h), Number(v))
      .addClass(result ? 'looked' : 'blocked')
      .text(result ? '' : '✕'),
  );
  const names = piece.squares.map(({ hPosition, vPosition }, index) =>
    mark(hPosition, vPosition)
      .addClass('name')
      .append($('<b>').text(`s${index + 1}`)),
  );
  const direction = $('<p class="direction">').text(
    `${arrows[piece.direction] ?? ''} direction: ${piece.direction}`,
  );
  removeMarks();
  $('<div id="marks" aria-hidden="true">')
    .append(marks, names, direction)
    .appendTo('#well');
}

export function removeMarks(): void {
  $('#marks').remove();
}

function mark(hPosition: number, vPosition: number): JQuery {
  return $('<div>')
    .attr('data-cell', `${hPosition},${vPosition}`)
    .prop('hidden', vPosition < -skyRows)
    .css({
      left: `${(hPosition / Board.width) * 100}%`,
      top: `${((vPosition + skyRows) / shownRows) * 100}%`,
    });
}
