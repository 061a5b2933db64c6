// This file is finished. It lets you watch any Player.
import { Game, GameOptions, Tetrimino } from 'falling-classes';
import { Key, press } from './moves';
import { Player } from './Player';

/** A game that plays itself. It never knows which subclass its player is. */
export class RobotGame extends Game {
  private readonly player: Player;
  private keys: Key[];

  constructor(player: Player, options: GameOptions) {
    super(options);
    this.player = player;
    this.keys = player.choose(this);
  }

  protected override waitTime(): number {
    return 20;
  }

  /** The piece falls only when all its keys have been pressed. */
  protected override applyGravity(): void {
    const key = this.keys.shift();
    if (key) press(this, key);
    else super.applyGravity();
  }

  protected override bringIn(piece: Tetrimino): void {
    super.bringIn(piece);
    this.keys = this.player.choose(this);
  }
}
