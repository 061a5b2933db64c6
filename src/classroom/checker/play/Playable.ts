/** A subclass of Tetrimino or Game, a Randomizer, or a function for a Game. */
export type PlayableKind = 'piece' | 'game' | 'dealer' | 'function';

/** An export that the game's page can play. */
export interface Playable {
  path: string;
  name: string;
  kind: PlayableKind;
  /** How many of the arguments that its kind is usually given it can take. */
  argumentCount: number;
}
