import { Game, GameOptions } from 'falling-classes';
import { CountdownGame, HurryGame, JackpotGame } from './oldGames';

/** Plays by whatever rules it is given, and knows none of them. */
export class MixedGame extends Game {
  // TODO: hold the rules, and call them from the steps that they change.
}

/** Each name is 'hurry', 'jackpot' or 'countdown'. */
export function gameWith(names: string[], options: GameOptions): Game {
  // TODO: this obeys only one name. Make the rules, and return a MixedGame.
  if (names[0] === 'hurry') return new HurryGame(options);
  if (names[0] === 'jackpot') return new JackpotGame(options);
  if (names[0] === 'countdown') return new CountdownGame(options);
  return new Game(options);
}

/** This is what Try it plays. Put any mix in the list. */
export function myMix(options: GameOptions): Game {
  return gameWith(['hurry', 'jackpot', 'countdown'], options);
}

// WHY: The club wants a fourth rule. What must change, and what need not?
// ANSWER:
