import type { Game } from '../../game/Game';
import { ModernGame } from '../../variants/ModernGame';

/** A game as the page sees it. */
export interface Match {
  game: Game;
  /** The same game, if it has a hold and awards to show. */
  modern?: ModernGame;
}

export function matchOf(game: Game): Match {
  return { game, modern: game instanceof ModernGame ? game : undefined };
}
