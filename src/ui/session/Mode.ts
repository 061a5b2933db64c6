import type { Game, GameOptions } from '../../game/Game';
import type { Randomizer } from '../../game/Randomizer';
import type { PieceClass } from '../../pieces/Tetrimino';

/** One way to play, with a button of its own above the game. */
export interface Mode {
  title: string;
  summary: string;
  start(options: GameOptions): Game;
  /** Left out, the game chooses its own pieces and how to deal them. */
  deal?: {
    pieces: readonly PieceClass[];
    Dealer: new (pieces: readonly PieceClass[], seed: number) => Randomizer;
  };
}

/** Each is under its name in the page's address. */
export type Modes = Record<string, Mode>;

/** A student's pieces join the deal, and come first so that nobody waits. */
export function startGame(
  { start, deal }: Mode,
  seed: number,
  level: number,
  studentPieces: readonly PieceClass[],
): Game {
  if (!deal) return start({ seed, level });
  const dealer = new deal.Dealer([...deal.pieces, ...studentPieces], seed);
  const randomizer = new DealsFirst([...studentPieces], dealer);
  return start({ level, randomizer });
}

class DealsFirst implements Randomizer {
  constructor(
    private readonly waiting: PieceClass[],
    private readonly dealer: Randomizer,
  ) {}

  next(): PieceClass {
    return this.waiting.shift() ?? this.dealer.next();
  }
}
