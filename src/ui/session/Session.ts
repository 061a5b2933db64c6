import type { Game } from '../../game/Game';
import type { PieceClass } from '../../pieces/Tetrimino';
import { moves } from '../input/actions';
import type { Move } from '../input/actions';
import type { SetUp } from './address';
import type { BestScores } from './bestScores';
import { GravityClock } from './GravityClock';
import { startMatch } from './modes';
import type { Match, ModeName } from './modes';
import { newsSince, snapshot } from './news';
import type { News } from './news';
import type { Settings } from '../settings/settings';
import type { Store } from '../storage/Store';

export type Screen = 'start' | 'playing' | 'paused' | 'over' | 'fault';

/** One visit to the page: its games, one after another, and their clock. */
export class Session {
  match: Match;
  /** What a piece threw, if one did. */
  fault: string | null = null;
  /** Whether this game may set a best score, and whether it has. */
  counts = true;
  isNewBest = false;
  /** Who is calling the game just now, for anyone who watches. */
  caller: 'player' | 'page' | null = null;
  /** Called before a player or the console touches the game. */
  beforeCall = (): void => {};

  private hasStarted = false;
  private stepping = false;
  private readonly listeners: ((news: News) => void)[] = [];
  private readonly clock = new GravityClock(() => this.run());

  constructor(
    readonly setUp: SetUp,
    readonly settings: Store<Settings>,
    readonly scores: Store<BestScores>,
    readonly guests: readonly PieceClass[] = [],
  ) {
    this.match = this.newMatch();
  }

  get game(): Game {
    return this.match.game;
  }

  get screen(): Screen {
    if (this.fault !== null) return 'fault';
    const { status } = this.game;
    return status === 'paused' && !this.hasStarted ? 'start' : status;
  }

  /** In step mode there is no gravity, and no best score. */
  get isStepping(): boolean {
    return this.stepping;
  }

  setStepping(stepping: boolean): void {
    this.run(() => {
      this.stepping = stepping;
      if (stepping) {
        this.counts = false;
        this.game.resume();
      }
    });
  }

  /** The listener is told after everything that may have changed the game. */
  onChange(listener: (news: News) => void): void {
    this.listeners.push(listener);
  }

  move(move: Move): boolean {
    if (this.screen !== 'playing') return false;
    let moved = false;
    this.play(() => (moved = moves[move](this.match)), move);
    return moved;
  }

  /** Starts, resumes or plays again, whichever the screen offers. */
  proceed(): void {
    if (this.screen === 'over' || this.screen === 'fault') this.reset();
    this.run(() => this.game.resume());
  }

  pause(): void {
    this.run(() => this.game.pause());
  }

  togglePause(): void {
    if (this.screen === 'paused') this.proceed();
    else this.pause();
  }

  /** Leaves this game for the start of a new one. */
  reset(mode: ModeName = this.setUp.mode): void {
    this.run(() => {
      this.recordScore();
      this.setUp.mode = mode;
      this.match = this.newMatch();
      this.fault = null;
      this.hasStarted = this.isNewBest = false;
      if (this.stepping) this.game.resume();
    });
  }

  /** Calls the game on the player's behalf. */
  play(call: () => unknown, move?: Move): void {
    this.beforeCall();
    this.run(() => {
      this.caller = 'player';
      return call();
    }, move);
  }

  /** Brings the game up to the present, makes a change, and tells everyone. */
  run(change?: () => unknown, move?: Move): void {
    const { caller } = this;
    this.caller = 'page';
    const before = snapshot(this.game);
    let moved = false;
    this.guard(() => {
      const elapsed = this.clock.stop();
      if (elapsed > 0) this.game.tick(elapsed);
      moved = change?.() === true;
    });
    this.caller = 'page';
    if (this.screen === 'playing') this.hasStarted = true;
    if (this.screen === 'over') this.recordScore();
    if (this.screen === 'playing' && !this.stepping) {
      this.guard(() => this.clock.start(this.game.timeUntilGravity()));
    }
    const news = newsSince(before, this.game, moved ? move : undefined);
    for (const listener of this.listeners) this.guard(() => listener(news));
    this.caller = caller;
  }

  // A learner's piece may throw, even while it is drawn. That ends
  // the game, and not the page.
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.fault = String(error);
    }
  }

  private newMatch(): Match {
    const { mode, seed, level } = this.setUp;
    const match = startMatch(
      mode,
      seed ?? Math.floor(Math.random() * 2 ** 32),
      level ?? this.settings.value.level,
      this.guests,
    );
    match.game.pause();
    this.counts = !this.stepping && this.guests.length === 0;
    return match;
  }

  private recordScore(): void {
    const { mode } = this.setUp;
    const { score } = this.game;
    if (!this.counts || score <= (this.scores.value[mode] ?? 0)) return;
    this.scores.update((best) => ({
      [mode]: Math.max(score, best[mode] ?? 0),
    }));
    this.isNewBest = this.scores.value[mode] === score;
  }
}
