import type { Game } from '../../game/Game';
import type { PieceClass, Tetrimino } from '../../pieces/Tetrimino';
import type { Move } from '../input/actions';
import type { Settings } from '../settings/settings';
import type { Store } from '../storage/Store';
import type { SetUp } from './address';
import type { BestScores } from './bestScores';
import { GravityClock } from './GravityClock';
import { startMatch } from './modes';
import type { Match, ModeName } from './modes';
import { newsSince, snapshot } from './news';
import type { News } from './news';

type Screen = 'start' | 'playing' | 'paused' | 'over' | 'fault';

/** One visit to the page: its games, one after another, and their clock. */
export class Session {
  match: Match;
  /** What a piece threw, if one did. */
  fault: string | null = null;
  /** Whether this game may set a best score, and whether it has. */
  counts: boolean;
  isNewBest = false;

  private hasStarted = false;
  private gravity = true;
  /** The piece as the page last saw it. The console may put in another. */
  private piece: Tetrimino;
  private readonly listeners: ((news: News) => void)[] = [];
  private readonly clock = new GravityClock(() => this.run());

  constructor(
    readonly setUp: SetUp,
    readonly settings: Store<Settings>,
    readonly scores: Store<BestScores>,
    private readonly guests: readonly PieceClass[],
    private readonly complain: (message: string) => void,
  ) {
    this.match = this.newMatch(setUp.mode);
    this.counts = guests.length === 0;
    this.piece = this.game.current;
  }

  get game(): Game {
    return this.match.game;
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

  /** The listener is told after everything that may have changed the game. */
  onChange(listener: (news: News) => void): void {
    this.listeners.push(listener);
  }

  /** Starts, resumes or plays again, whichever the screen offers. */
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
  reset(mode: ModeName = this.setUp.mode): void {
    this.run(() => {
      this.match = this.newMatch(mode);
      this.setUp.mode = mode;
      this.fault = null;
      this.counts = this.gravity && this.guests.length === 0;
      this.hasStarted = this.isNewBest = false;
      if (!this.gravity) this.game.resume();
    });
  }

  /**
   * Brings the game up to the present, makes a change, and tells everyone.
   * It answers true if the change did.
   */
  run(change?: (match: Match) => unknown, move?: Move): boolean {
    this.refuseNonPiece();
    const before = snapshot(this.game);
    let moved = false;
    try {
      const elapsed = this.clock.stop();
      if (elapsed > 0) this.game.tick(elapsed);
      moved = change?.(this.match) === true;
      if (this.screen === 'playing' && this.gravity) {
        this.clock.start(this.game.timeUntilGravity());
      }
    } catch (error) {
      this.fail(error);
    }
    this.piece = this.game.current;
    if (this.screen === 'playing') this.hasStarted = true;
    this.recordScore();
    this.tell(newsSince(before, this.game, moved ? move : undefined));
    return moved;
  }

  private tell(news: News): void {
    for (const listener of this.listeners) {
      try {
        listener(news);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  // A learner's piece may throw, even while it is drawn. That ends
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
    this.complain(
      'game.current must be a piece, so the old one stays. A class needs ' +
        'new to make one: game.current = new MyPiece(game.board)',
    );
  }

  private newMatch(mode: ModeName): Match {
    const { seed, level } = this.setUp;
    const match = startMatch(
      mode,
      seed ?? Math.floor(Math.random() * 2 ** 32),
      level ?? this.settings.value.level,
      this.guests,
    );
    match.game.pause();
    return match;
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
