import { actions } from '../input/actions';
import type { Action } from '../input/actions';

/** Keys go by place (KeyboardEvent.code), so any layout plays alike. */
export type Keys = Record<Action, string[]>;

export interface Settings {
  keys: Keys;
  repeatDelay: number;
  repeatInterval: number;
  level: number;
  ghost: boolean;
  sound: boolean;
}

export const defaultSettings: Settings = {
  keys: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    down: ['ArrowDown', 'KeyS'],
    clockwise: ['ArrowUp', 'KeyW', 'KeyX'],
    anticlockwise: ['KeyZ'],
    drop: ['Space'],
    hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
    pause: ['KeyP', 'Escape'],
    inspect: ['KeyI'],
  },
  repeatDelay: 167,
  repeatInterval: 33,
  level: 1,
  ghost: true,
  sound: false,
};

export const ranges = {
  repeatDelay: [0, 1000],
  repeatInterval: [0, 500],
  level: [1, 30],
};

type NumberSetting = keyof typeof ranges;
export const numberSettings = Object.keys(ranges) as NumberSetting[];

export function isInRange(name: NumberSetting, value: unknown): boolean {
  const [least, most] = ranges[name];
  const number = Number.isInteger(value) ? Number(value) : NaN;
  return number >= least && number <= most;
}

export function isSettings(data: Record<string, unknown>): boolean {
  const keys = Object(data.keys);
  const isKeyList = (list: unknown): boolean =>
    Array.isArray(list) && list.every((code) => typeof code === 'string');
  return (
    actions.every((action) => isKeyList(keys[action])) &&
    numberSettings.every((name) => isInRange(name, data[name])) &&
    typeof data.ghost === 'boolean' &&
    typeof data.sound === 'boolean'
  );
}

export function actionFor(code: string, keys: Keys): Action | undefined {
  return actions.find((action) => keys[action].includes(code));
}

/** Settings saved earlier may list a key twice. It does only the first. */
export function keysFor(action: Action, keys: Keys): string[] {
  return keys[action].filter((code) => actionFor(code, keys) === action);
}
