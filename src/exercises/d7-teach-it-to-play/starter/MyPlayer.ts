import { Game, GameOptions } from 'falling-classes';
import { Well } from './moves';
import { Player } from './Player';
import { RobotGame } from './RobotGame';

/** Takes a line when it sees one, and cares about nothing else. */
export class Rookie extends Player {
  override rate(well: Well): number {
    return well.lines;
  }
}

// TODO: write and export MyPlayer, another subclass of Player.

/** This is what Try it shows. */
export function watch(options: GameOptions): Game {
  // TODO: hand the game your player instead.
  return new RobotGame(new Rookie(), options);
}

// WHY: Player was written before your class. How can it call your rate()?
// ANSWER:
