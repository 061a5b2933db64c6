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

/** Keeps the stack low and flat, and above all free of holes. */
export class MyPlayer extends Player {
  override rate(well: Well): number {
    return 3 * well.lines - well.height - 8 * well.holes - well.bumps;
  }
}

/** This is what Try it shows. */
export function watch(options: GameOptions): Game {
  return new RobotGame(new MyPlayer(), options);
}

// WHY: Player was written before your class. How can it call your rate()?
// ANSWER: Player declares rate() as abstract, so it knows that every subclass
// has one. this.rate() runs the method of the object's own class, which is
// looked up only when the call is made.
