export type Move =
  'left' | 'right' | 'down' | 'clockwise' | 'anticlockwise' | 'drop' | 'hold';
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
