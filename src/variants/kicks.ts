import type { Direction, Turn } from '../pieces/Direction';
import type { Shift } from '../pieces/Tetrimino';

/**
 * Where else a blocked turn is tried, in order, for each direction that it
 * starts from. These are the Super Rotation System's offsets two to five.
 * Its states 0, R, 2 and L are left, up, right and down, and y runs down.
 */
export type Kicks = Record<Turn, Record<Direction, readonly Readonly<Shift>[]>>;

// prettier-ignore
export const usualKicks: Kicks = {
  clockwise: {
    left:  [[-1,  0], [-1, -1], [ 0,  2], [-1,  2]],
    up:    [[ 1,  0], [ 1,  1], [ 0, -2], [ 1, -2]],
    right: [[ 1,  0], [ 1, -1], [ 0,  2], [ 1,  2]],
    down:  [[-1,  0], [-1,  1], [ 0, -2], [-1, -2]],
  },
  anticlockwise: {
    left:  [[ 1,  0], [ 1, -1], [ 0,  2], [ 1,  2]],
    up:    [[ 1,  0], [ 1,  1], [ 0, -2], [ 1, -2]],
    right: [[-1,  0], [-1, -1], [ 0,  2], [-1,  2]],
    down:  [[-1,  0], [-1,  1], [ 0, -2], [-1, -2]],
  },
};

// prettier-ignore
export const longKicks: Kicks = {
  clockwise: {
    left:  [[-2,  0], [ 1,  0], [-2,  1], [ 1, -2]],
    up:    [[-1,  0], [ 2,  0], [-1, -2], [ 2,  1]],
    right: [[ 2,  0], [-1,  0], [ 2, -1], [-1,  2]],
    down:  [[ 1,  0], [-2,  0], [ 1,  2], [-2, -1]],
  },
  anticlockwise: {
    left:  [[-1,  0], [ 2,  0], [-1, -2], [ 2,  1]],
    up:    [[ 2,  0], [-1,  0], [ 2, -1], [-1,  2]],
    right: [[ 1,  0], [-2,  0], [ 1,  2], [-2, -1]],
    down:  [[-2,  0], [ 1,  0], [-2,  1], [ 1, -2]],
  },
};

export const noKicks: Kicks = {
  clockwise: { left: [], up: [], right: [], down: [] },
  anticlockwise: { left: [], up: [], right: [], down: [] },
};
