import $ from 'jquery/slim';
import { Board } from '../../board/Board';
import type { Game } from '../../game/Game';
import type { PieceClass, Tetrimino } from '../../pieces/Tetrimino';
import { quote, writeAddress } from '../../ui/session/address';
import type { Session } from '../../ui/session/Session';
import type { PieceClasses } from './PieceClasses';
import { callOf } from './keys';
import { positionParts } from './position';
import type { Position } from './position';
import { refill } from './rows';
import { Timeline } from './Timeline';
import { enable, listPieces, bindTools } from './tools';

const advice = 'Click a cell to fill or empty it. Undo takes anything back.';

const showMessage = (message: string): void =>
  void $('#step-message').text(message);

/** The teacher's controls: no gravity, any piece, any well, and Undo. */
export class StepMode {
  private readonly timeline: Timeline;
  /** The piece of a set-up that was left by closing the inspector. */
  private leftPiece?: Tetrimino;

  constructor(
    private readonly session: Session,
    private readonly pieceClasses: PieceClasses,
    /** Makes a change that is no call to study, and forgets the last call. */
    private readonly arrange: (change: (game: Game) => void) => void,
  ) {
    this.timeline = new Timeline(session);
    bindTools(this);
  }

  get isOn(): boolean {
    return !this.session.hasGravity;
  }

  set(isOn: boolean): void {
    showMessage(advice);
    if (!isOn) {
      this.timeline.leave();
      writePosition({});
    }
    this.session.setGravity(!isOn);
  }

  close(): void {
    this.leftPiece = this.isOn ? this.session.game.current : undefined;
    if (this.isOn) this.set(false);
  }

  /** Unless they have played on, whoever comes back wants their set-up. */
  reopen(): void {
    if (this.session.game.current === this.leftPiece) this.undo();
  }

  undo(): void {
    if (!this.timeline.canUndo) return;
    const { session } = this;
    const { mode } = session.setUp;
    this.set(true);
    this.arrange(() => this.timeline.undo());
    if (session.setUp.mode !== mode) writeAddress({ mode: session.setUp.mode });
  }

  /** Makes a call, such as `fall` or `left`. */
  press(key: string): void {
    this.session.run(({ game }) => {
      const call = callOf(key, game);
      if (call) call();
      else showMessage(`The call ${quote(key)} cannot be made.`);
    });
  }

  usePiece(name: string): void {
    const Piece = this.pieceClasses.classes.get(name);
    if (Piece) this.edit((game) => (game.current = new Piece(game.board)));
  }

  emptyWell(): void {
    this.edit(({ board }) => refill(board, []));
  }

  toggleCell(column: number, row: number): void {
    const within = (value: number, end: number): boolean =>
      Number.isInteger(value) && value >= 0 && value < end;
    if (!within(column, Board.width) || !within(row, Board.height)) {
      return showMessage('Columns are 0 to 9, and rows are 0 to 19.');
    }
    const { active, squares } = this.session.game.current;
    const isCovered = squares.some(
      (square) => square.hPosition === column && square.vPosition === row,
    );
    if (active && isCovered) {
      return showMessage(
        `The piece is on (${column}, ${row}). Move it away first.`,
      );
    }
    this.edit(({ board }) => {
      const wasFree = board.isFree(column, row);
      if (wasFree) board.fix(column, row, 'x');
      else board.erase(column, row);
      showMessage(
        `(${column}, ${row}) is ${wasFree ? 'filled' : 'empty'}. ${advice}`,
      );
    });
  }

  /** Keeps the controls, Undo and the address in step with the game. */
  update(position: Position): void {
    const { isOn, pieceClasses, timeline } = this;
    if (isOn) timeline.note();
    enable('#undo', timeline.canUndo);
    $('#step-mode').prop('checked', isOn);
    $('#step-tools').prop('hidden', !isOn);
    $('body').toggleClass('stepping', isOn);
    $('#step-state').text(this.stateText());
    if (!isOn) return;
    const { current } = this.session.game;
    listPieces([...pieceClasses.classes.keys()], pieceClasses.nameOf(current));
    writePosition(position);
    $('#step-link').text(
      pieceClasses.isLinkable(current)
        ? 'The address is a link to this.'
        : 'A link cannot hold a class from the console.',
    );
  }

  private stateText(): string {
    if (this.session.screen === 'paused') return 'Paused. Enter resumes.';
    if (this.isOn) return 'No gravity';
    return this.timeline.canUndo ? 'Undo brings back your set-up.' : '';
  }

  /** Changing the set-up also brings a finished game or piece back to life. */
  private edit(change: (game: Game) => void): void {
    this.arrange((game) => {
      this.session.fault = null;
      game.status = 'playing';
      const Piece = game.current.constructor as PieceClass;
      if (!game.current.active) game.current = new Piece(game.board);
      change(game);
    });
  }
}

function writePosition(position: Position): void {
  const parts = positionParts.map((name) => [name, position[name] || null]);
  writeAddress(Object.fromEntries(parts));
}
