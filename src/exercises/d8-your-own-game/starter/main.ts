// TODO: fill this in. Your teacher reads it first.
//
// My game, and how to play it:
//
// Its classes, and the job of each:
//
// One choice of design that I made, and what I could have done instead:
//

import { Game, GameOptions } from 'falling-classes';
import { StreakGame } from './StreakGame';

/** Puts the game together. Its name is the title that a player sees. */
export function myGame(options: GameOptions): Game {
  return new StreakGame({ ...options, preview: 3 });
}
