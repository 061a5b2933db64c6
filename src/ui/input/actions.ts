import type { Match } from '../session/modes';

/** What each play key does. Each answers true if it changed something. */
export const moves = {
  left: ({ game }: Match): boolean => game.moveLeft(),
  right: ({ game }: Match): boolean => game.moveRight(),
  down: ({ game }: Match): boolean => game.softDrop(),
  clockwise: ({ game }: Match): boolean => game.rotate('clockwise'),
  anticlockwise: ({ game }: Match): boolean => game.rotate('anticlockwise'),
  drop: ({ game }: Match): boolean => {
    game.hardDrop();
    return true;
  },
  hold: ({ hold }: Match): boolean => hold?.swap() ?? false,
};

export type Move = keyof typeof moves;
export type Action = Move | 'pause' | 'inspect';

export const actionTitles: Record<Action, string> = {
  left: 'Left',
  right: 'Right',
  down: 'Soft drop',
  clockwise: 'Turn',
  anticlockwise: 'Turn back',
  drop: 'Hard drop',
  hold: 'Hold',
  pause: 'Pause',
  inspect: 'Inspector',
};

export const actions = Object.keys(actionTitles) as Action[];
