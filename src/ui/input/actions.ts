import type { Match } from '../session/Match';

interface Control {
  title: string;
  /** Its keys, until a player changes them. Each is a KeyboardEvent.code. */
  keys: string[];
}

interface MoveControl extends Control {
  /** Returns true if the move was made. */
  make(match: Match): boolean;
}

/** All that a key can do to a game. Add an entry here to add a key. */
export const gameMoves = {
  left: {
    title: 'Left',
    keys: ['ArrowLeft', 'KeyA'],
    make: ({ game }) => game.moveLeft(),
  },
  right: {
    title: 'Right',
    keys: ['ArrowRight', 'KeyD'],
    make: ({ game }) => game.moveRight(),
  },
  down: {
    title: 'Soft drop',
    keys: ['ArrowDown', 'KeyS'],
    make: ({ game }) => game.softDrop(),
  },
  clockwise: {
    title: 'Turn',
    keys: ['ArrowUp', 'KeyW', 'KeyX'],
    make: ({ game }) => game.rotate('clockwise'),
  },
  anticlockwise: {
    title: 'Turn back',
    keys: ['KeyZ'],
    make: ({ game }) => game.rotate('anticlockwise'),
  },
  drop: {
    title: 'Hard drop',
    keys: ['Space'],
    make: ({ game }) => {
      game.hardDrop();
      return true;
    },
  },
  hold: {
    title: 'Hold',
    keys: ['KeyC', 'ShiftLeft', 'ShiftRight'],
    make: ({ modern }) => modern?.hold() ?? false,
  },
} satisfies Record<string, MoveControl>;

export type Move = keyof typeof gameMoves;
export type Action = Move | 'pause' | 'inspect';

export const controls: Record<Action, Control> = {
  ...gameMoves,
  pause: { title: 'Pause', keys: ['KeyP', 'Escape'] },
  inspect: { title: 'Inspector', keys: ['KeyI'] },
};

export const actions = Object.keys(controls) as Action[];
