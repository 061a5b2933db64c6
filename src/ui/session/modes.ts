import { BagRandomizer } from '../../game/BagRandomizer';
import { Game } from '../../game/Game';
import type { GameOptions } from '../../game/Game';
import type { Randomizer } from '../../game/Randomizer';
import { classicPieces } from '../../pieces/classicPieces';
import type { PieceClass, Tetrimino } from '../../pieces/Tetrimino';
import { EqualOddsRandomizer } from '../../variants/EqualOddsRandomizer';
import { matrixPieces } from '../../variants/matrixPieces';
import { ModernGame } from '../../variants/ModernGame';
import { modernPieces } from '../../variants/modernPieces';
import type { Award } from '../../variants/ModernScoring';

/** A game and what its mode adds, so that the page never asks its class. */
export interface Match {
  game: Game;
  hold?: {
    swap(): boolean;
    piece(): Tetrimino | null;
    isReady(): boolean;
  };
  awards?(): readonly Award[];
}

interface Mode {
  title: string;
  summary: string;
  pieces: readonly PieceClass[];
  Dealer: new (pieces: readonly PieceClass[], seed: number) => Randomizer;
  start(options: GameOptions): Match;
}

export type ModeName = 'classic' | 'matrix' | 'modern';

export const modes: Record<ModeName, Mode> = {
  classic: {
    title: 'Classic',
    summary: 'Seven subclasses, dealt from a bag.',
    pieces: classicPieces,
    Dealer: BagRandomizer,
    start: (options) => ({ game: new Game(options) }),
  },
  matrix: {
    title: 'Matrix',
    summary: 'One class, seven pictures, and no bag: expect droughts.',
    pieces: Object.values(matrixPieces),
    Dealer: EqualOddsRandomizer,
    start: (options) => ({ game: new Game(options) }),
  },
  modern: {
    title: 'Modern',
    summary: 'Kicks, hold, lock delay and T-spins, all by overriding.',
    pieces: Object.values(modernPieces),
    Dealer: BagRandomizer,
    start(options) {
      const game = new ModernGame(options);
      const hold = {
        swap: () => game.hold(),
        piece: () => game.held,
        isReady: () => game.canHold,
      };
      return { game, hold, awards: () => game.awards };
    },
  },
};

export function isModeName(text: string): text is ModeName {
  return Object.hasOwn(modes, text);
}

/** Guests join the mode's pieces, and come first so that nobody waits. */
export function startMatch(
  name: ModeName,
  seed: number,
  level: number,
  guests: readonly PieceClass[],
): Match {
  const { pieces, Dealer, start } = modes[name];
  const dealer = new Dealer([...pieces, ...guests], seed);
  return start({ level, randomizer: new GuestsFirst([...guests], dealer) });
}

class GuestsFirst implements Randomizer {
  constructor(
    private readonly waiting: PieceClass[],
    private readonly dealer: Randomizer,
  ) {}

  next(): PieceClass {
    return this.waiting.shift() ?? this.dealer.next();
  }
}
