import type { Direction } from '../pieces/Direction';

/**
 * A method of the piece, or one such as `game.hardDrop`, with its arguments.
 * Among the `calls`, `['fullRows', 2]` leaves just two full rows in the well.
 */
export type SceneCall = [method: string, ...args: unknown[]];

/** A position for the inspector, one key press before something happens. */
export interface Scene {
  /** The exported name of a game, a dealer or a function that makes a game. */
  mode?: string;
  seed?: number;
  level?: number;
  /** The name of the piece's class. Left out, it is the one that was dealt. */
  piece?: string;
  /** Made on the new piece first, in the well that `rows` gives. */
  calls?: SceneCall[];
  /** Then it is turned, and carried so that s1 is here, with no questions. */
  direction?: Direction;
  at?: [hPosition: number, vPosition: number];
  /** The bottom rows, as for `Board.fromRows`. */
  rows?: string[];
  /** More fixed squares, put down once the piece is in place. */
  blockers?: (readonly [hPosition: number, vPosition: number])[];
  /** The call that the next key press makes. */
  key?: SceneCall;
}

/** What a host sets `window.fallingClassesAddress` to. */
export function addressOf(scene: Scene): string {
  const { piece, calls, direction, at, rows, blockers, key } = scene;
  const parts = {
    mode: scene.mode,
    seed: scene.seed?.toString(),
    level: scene.level?.toString(),
    piece,
    calls: calls?.map(callText).join(';'),
    direction,
    at: at?.join(),
    rows: rows?.join(),
    blockers: blockers?.join(';'),
    key: key && callText(key),
  };
  const given = Object.entries(parts).flatMap(([name, text]) =>
    text ? [`${name}=${encodeURIComponent(text)}`] : [],
  );
  return `?${given.join('&')}`;
}

function callText([method, ...args]: SceneCall): string {
  const list = JSON.stringify(args).slice(1, -1).replaceAll(';', '\\u003b');
  return list ? `${method}(${list})` : method;
}
