// This file is finished. Read it: your player extends this class.
import { Game } from 'falling-classes';
import { Key, movesIn, Well } from './moves';

/** Knows how to play, but not what a good well looks like. */
export abstract class Player {
  /** How good is this well? The higher the number, the better. */
  abstract rate(well: Well): number;

  /** The keys to press for the best move. Of equal moves, the first wins. */
  choose(game: Game): Key[] {
    let bestKeys: Key[] = [];
    let bestRating = -Infinity;
    for (const move of movesIn(game)) {
      const rating = this.rate(move.well);
      if (rating > bestRating) {
        bestKeys = move.keys;
        bestRating = rating;
      }
    }
    return bestKeys;
  }
}
