import $ from 'jquery/slim';
import { Board } from '../../board/Board';
import { shownRows, skyRows } from '../../ui/views/WellView';
import { refill } from '../stepMode/rows';
import type { Call, Moment } from '../trace/Call';

const arrows = { left: '←', up: '↑', right: '→', down: '↓' };

/** Lays over the well the squares' names, and the cells that calls looked at. */
export function drawMarks(moment: Moment, calls: Call[], shown: Board): void {
  // A robot may try its moves on other boards.
  const looks = calls.filter(
    ({ receiver, name }) => receiver === shown && name === 'isFree',
  );
  // A cell may have been filled or cleared since. Then its mark is left out.
  const board = new Board();
  refill(board, moment.fixed);
  const cells = new Map(looks.map((look) => [String(look.args), look]));
  const marks = [...cells.values()].flatMap(({ args, result }) => {
    const [h, v] = args.map(Number);
    if (board.isFree(h, v) !== result) return [];
    return mark(h, v)
      .addClass(result ? 'looked' : 'blocked')
      .text(result ? '' : '✕');
  });
  const names = moment.squares.map(({ hPosition, vPosition }, index) =>
    mark(hPosition, vPosition)
      .addClass('name')
      .toggleClass('overlapping', !board.isFree(hPosition, vPosition))
      .append($('<b>').text(`s${index + 1}`)),
  );
  const { direction } = moment;
  const caption = $('<p class="direction">').text(
    names.length > 0
      ? `${arrows[direction] ?? ''} direction: ${direction}`
      : 'frozen',
  );
  removeMarks();
  $('<div id="marks" aria-hidden="true">')
    .append(marks, names, caption)
    .appendTo('#well');
}

export function removeMarks(): void {
  $('#marks').remove();
}

/** A cell far beyond a wall or the floor is marked on that wall or floor. */
function mark(hPosition: number, vPosition: number): JQuery {
  const column = Math.max(-1, Math.min(hPosition, Board.width));
  const row = Math.min(vPosition, Board.height);
  return $('<div>')
    .attr('data-cell', `${hPosition},${vPosition}`)
    .prop('hidden', row < -skyRows)
    .css({
      left: `${(column / Board.width) * 100}%`,
      top: `${((row + skyRows) / shownRows) * 100}%`,
    });
}
