import $ from 'jquery/slim';
import { Board } from '../board/Board';
import type { Game } from '../game/Game';
import { writeAddress } from '../ui/session/address';
import { focusWell } from '../ui/input/focus';
import { notify } from '../ui/notices';
import type { Session } from '../ui/session/Session';
import { shownRows, skyRows } from '../ui/views/WellView';
import type { Catalogue } from './Catalogue';
import {
  noPosition,
  positionOf,
  refill,
  restore,
  toggleCell,
} from './position';

const calls: Record<string, (game: Game) => unknown> = {
  'checkAndMoveToLeft()': (game) => game.current.checkAndMoveToLeft(),
  'checkAndMoveToRight()': (game) => game.current.checkAndMoveToRight(),
  'checkAndMoveDown()': (game) => game.current.checkAndMoveDown(),
  'checkAndRotate()': (game) => game.current.checkAndRotate(),
  'fall()': (game) => game.current.fall(),
  'game.tick(1000)': (game) => game.tick(1000),
};

const advice =
  'Click a cell to fill or empty it. The address is a link to this position.';

const say = (message: string): void => void $('#step-message').text(message);

/** The teacher's controls: no gravity, any piece, any well. */
export class StepMode {
  constructor(
    private readonly session: Session,
    private readonly catalogue: Catalogue,
  ) {
    $<HTMLInputElement>('#step-mode').on('change', ({ target }) =>
      this.set(target.checked),
    );
    for (const [text, call] of Object.entries(calls)) {
      $('<button type="button">')
        .text(text)
        .on('click', () => session.play(() => call(session.game)))
        .appendTo('#step-calls');
    }
    $('#step-clear').on('click', () =>
      this.edit(({ board }) => refill(board, new Board())),
    );
    $('#step-cell').on('click', () => {
      const [column, row] = $<HTMLInputElement>('#step-column, #step-row');
      this.toggle(column.valueAsNumber, row.valueAsNumber);
    });
    $('#well').on('click', ({ currentTarget, clientX, clientY }) => {
      if (!session.isStepping) return;
      const { left, top, width, height } =
        currentTarget.getBoundingClientRect();
      this.toggle(
        Math.floor(((clientX - left) / width) * Board.width),
        Math.floor(((clientY - top) / height) * shownRows) - skyRows,
      );
    });
    this.offerPieces();
  }

  set(on: boolean): void {
    $('#step-mode').prop('checked', on);
    $('#step-tools').prop('hidden', !on);
    $('body').toggleClass('stepping', on);
    say(advice);
    if (!on) writeAddress(noPosition);
    this.session.setStepping(on);
  }

  follow(query: URLSearchParams): void {
    const position = {
      piece: query.get('piece'),
      direction: query.get('direction'),
      at: query.get('at'),
      rows: query.get('rows'),
    };
    this.set(true);
    this.edit((game) => restore(game, position, this.catalogue, notify));
  }

  /** Keeps the list of pieces and the address in step with the game. */
  update(): void {
    if (!this.session.isStepping) return;
    const position = positionOf(this.session.game, this.catalogue);
    const select = $<HTMLSelectElement>('#step-piece');
    for (const name of [...this.catalogue.classes.keys()].slice(
      select[0].length,
    )) {
      select.append($('<option>').text(name));
    }
    select.val(position.piece ?? '');
    writeAddress(position);
  }

  private offerPieces(): void {
    let byPointer = false;
    $<HTMLSelectElement>('#step-piece')
      .on(
        'pointerdown keydown',
        ({ type }) => void (byPointer = type !== 'keydown'),
      )
      .on('change', ({ target }) => {
        const Piece = this.catalogue.classes.get(target.value);
        if (Piece) this.edit((game) => (game.current = new Piece(game.board)));
        // The next arrow key is meant for the piece, not for this list.
        if (byPointer) focusWell();
      });
  }

  private toggle(column: number, row: number): void {
    const within = (value: number, end: number): boolean =>
      Number.isInteger(value) && value >= 0 && value < end;
    if (!within(column, Board.width) || !within(row, Board.height)) {
      return say('Columns are 0 to 9, and rows are 0 to 19.');
    }
    const { active, squares } = this.session.game.current;
    if (
      active &&
      squares.some((s) => s.hPosition === column && s.vPosition === row)
    ) {
      return say(`The piece is on (${column}, ${row}). Move it away first.`);
    }
    this.edit(({ board }) => {
      toggleCell(board, column, row);
      const state = board.isFree(column, row) ? 'empty' : 'filled';
      say(`(${column}, ${row}) is ${state}. ${advice}`);
    });
  }

  /** Changing the set-up also brings a finished game back to life. */
  private edit(change: (game: Game) => void): void {
    const { session } = this;
    session.run(() => {
      session.fault = null;
      session.game.status = 'playing';
      change(session.game);
    });
  }
}
