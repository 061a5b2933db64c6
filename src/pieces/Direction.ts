/** The side of the piece that s1 is on. Every piece appears pointing left. */
export type Direction = 'left' | 'up' | 'right' | 'down';

export type Turn = 'clockwise' | 'anticlockwise';

const clockwise: Direction[] = ['left', 'up', 'right', 'down'];

/** The browser's console checks no types, so a typo can get this far. */
export function checkTurn(turn: Turn): void {
  if (turn === 'clockwise' || turn === 'anticlockwise') return;
  throw new Error(`A turn is 'clockwise' or 'anticlockwise', not '${turn}'.`);
}

export function directionAfter(direction: Direction, turn: Turn): Direction {
  checkTurn(turn);
  // Three quarter turns one way are one quarter turn the other way.
  const quarters = turn === 'clockwise' ? 1 : 3;
  return clockwise[(clockwise.indexOf(direction) + quarters) % 4];
}
