import { Game } from '../../game/Game';
import type { Tetrimino } from '../../pieces/Tetrimino';
import { Emitter } from '../Emitter';
import { gameMoves } from '../input/actions';
import type { Move } from '../input/actions';
import type { Settings } from '../settings/settings';
import type { StoredValue } from '../StoredValue';
import type { SetUp } from './address';
import type { BestScores } from './bestScores';
import { GravityClock } from './GravityClock';
import { matchOf } from './Match';
import type { Match } from './Match';
import { startGame } from './Mode';
import type { Mode, Modes } from './Mode';
import { changesSince, noChanges, snapshot } from './changes';
import type { Changes } from './changes';
import type { StudentCode } from './studentCode';

type Screen = 'start' | 'playing' | 'paused' | 'over' | 'fault';

/** One visit to the page: its games, one after another, and their clock. */
export class Session {
  /** This first game is shown only if the mode's own cannot be made. */
  match = matchOf(new Game());
  /** What the game's code threw, if it did. */
  fault: string | null = null;
  /** Whether this game may set a best score, and whether it has. */
  counts = false;
  isNewBest = false;

  private hasStarted = false;
  private gravity = true;
  /** The piece as the page last saw it. The console may put in another. */
  private piece: Tetrimino;
  private readonly changed = new Emitter<Changes>();
  private readonly clock = new GravityClock(() => this.run());

  constructor(
    readonly modes: Modes,
    readonly setUp: SetUp,
    readonly settings: StoredValue<Settings>,
    readonly scores: StoredValue<BestScores>,
    private readonly studentCode: StudentCode,
    private readonly warn: (message: string) => void,
  ) {
    this.piece = this.game.current;
    this.reset();
  }

  get game(): Game {
    return this.match.game;
  }

  get mode(): Mode {
    return this.modes[this.setUp.mode];
  }

  get screen(): Screen {
    if (this.fault !== null) return 'fault';
    const { status } = this.game;
    return status === 'paused' && !this.hasStarted ? 'start' : status;
  }

  get hasGravity(): boolean {
    return this.gravity;
  }

  /** A game without gravity needs no start, and sets no best score. */
  setGravity(gravity: boolean): void {
    this.run(({ game }) => {
      this.gravity = gravity;
      if (gravity) return;
      this.counts = false;
      game.resume();
    });
  }

  /** The listener is called after all that may have changed the game. */
  onChange(listener: (changes: Changes) => void): void {
    this.changed.on((changes) => {
      try {
        listener(changes);
      } catch (error) {
        this.fail(error);
      }
    });
  }

  /**
   * Every move goes through here: from a key, a held key or a finger. It
   * returns true if the move was made.
   */
  play(move: Move): boolean {
    return this.screen === 'playing' && this.run(gameMoves[move].make, move);
  }

  /** Starts, resumes or plays again, whichever the screen shows. */
  proceed(): void {
    // Whoever has set a position up by hand wants it kept after a fault.
    if (!this.gravity) this.fault = null;
    if (this.screen === 'over' || this.screen === 'fault') this.reset();
    this.run(({ game }) => game.resume());
  }

  pause(): void {
    this.run(({ game }) => game.pause());
  }

  togglePause(): void {
    if (this.screen === 'paused') this.proceed();
    else this.pause();
  }

  /** Leaves this game for the start of a new one. */
  reset(mode = this.setUp.mode): void {
    this.run(() => {
      const { pieces, modes = {} } = this.studentCode;
      const isStudents = pieces.length > 0 || Object.hasOwn(modes, mode);
      this.setUp.mode = mode;
      this.fault = null;
      this.counts = false;
      this.hasStarted = this.isNewBest = false;
      this.match = matchOf(this.newGame());
      this.counts = this.gravity && !isStudents;
      if (this.gravity) this.game.pause();
    });
  }

  /**
   * Brings the game up to the present, makes a change, and emits what
   * happened. It returns true if the change did.
   */
  run(change?: (match: Match) => unknown, move?: Move): boolean {
    this.refuseNonPiece();
    let moved = false;
    let changes = noChanges;
    try {
      const elapsed = this.clock.stop();
      const before = snapshot(this.game);
      if (elapsed > 0) this.game.tick(elapsed);
      moved = change?.(this.match) === true;
      changes = changesSince(before, this.game, moved ? move : undefined);
      if (this.screen === 'playing' && this.gravity) {
        this.clock.start(this.game.timeUntilGravity());
      }
    } catch (error) {
      this.fail(error);
    }
    this.piece = this.game.current;
    if (this.screen === 'playing') this.hasStarted = true;
    this.recordScore();
    this.changed.emit(changes);
    return moved;
  }

  // A student's code may throw, even while a piece is drawn. That ends
  // the game, and not the page.
  private fail(error: unknown): void {
    console.error(error);
    this.fault = String(error);
  }

  private refuseNonPiece(): void {
    const { game } = this;
    if (game.current === this.piece) return;
    if (Array.isArray(game.current?.squares)) {
      this.fault = null;
      return;
    }
    game.current = this.piece;
    this.warn(
      'game.current must be a piece, so the old one stays. A class needs ' +
        'new to make one: game.current = new MyPiece(game.board)',
    );
  }

  private newGame(): Game {
    const { seed, level } = this.setUp;
    return startGame(
      this.mode,
      seed ?? Math.floor(Math.random() * 2 ** 32),
      level ?? this.settings.value.level,
      this.studentCode.pieces,
    );
  }

  // As the game goes, since a page can be left at any moment.
  private recordScore(): void {
    const { mode } = this.setUp;
    const { score } = this.game;
    if (!this.counts || !Number.isInteger(score)) return;
    if (score <= (this.scores.value[mode] ?? 0)) return;
    this.scores.update((best) => ({
      [mode]: Math.max(score, best[mode] ?? 0),
    }));
    this.isNewBest = this.scores.value[mode] === score;
  }
}
