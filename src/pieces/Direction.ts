/** Where s1 points. Every piece appears pointing left. */
export type Direction = 'left' | 'up' | 'right' | 'down';

export type Turn = 'clockwise' | 'anticlockwise';

const clockwise: Direction[] = ['left', 'up', 'right', 'down'];

export function directionAfter(direction: Direction, turn: Turn): Direction {
  // Three quarter turns one way are one quarter turn the other way.
  const quarters = turn === 'clockwise' ? 1 : 3;
  return clockwise[(clockwise.indexOf(direction) + quarters) % 4];
}
