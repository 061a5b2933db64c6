import * as v from 'valibot';
import { actions, controls } from '../input/actions';
import type { Action } from '../input/actions';

export const ranges = {
  repeatDelay: [0, 1000],
  repeatInterval: [0, 500],
  level: [1, 30],
};

type NumberSetting = keyof typeof ranges;
export const numberSettings = Object.keys(ranges) as NumberSetting[];

function numberShape(name: NumberSetting): v.GenericSchema<number> {
  const [least, most] = ranges[name];
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function isInRange(name: NumberSetting, value: number): boolean {
  return v.is(numberShape(name), value);
}

/** Keys go by place (KeyboardEvent.code), so any layout plays alike. */
export type Keys = Record<Action, string[]>;

const defaultKeys = Object.fromEntries(
  actions.map((action) => [action, controls[action].keys]),
) as Keys;

export const settingsShape = v.object({
  // An action that is newer than the saved settings has its default keys.
  keys: v.pipe(
    v.record(v.string(), v.array(v.string())),
    v.transform((saved): Keys => ({ ...defaultKeys, ...saved })),
  ),
  repeatDelay: numberShape('repeatDelay'),
  repeatInterval: numberShape('repeatInterval'),
  level: numberShape('level'),
  ghost: v.boolean(),
  sound: v.boolean(),
});

export type Settings = v.InferOutput<typeof settingsShape>;

export const defaultSettings: Settings = {
  keys: defaultKeys,
  repeatDelay: 167,
  repeatInterval: 33,
  level: 1,
  ghost: true,
  sound: false,
};

export function actionFor(code: string, keys: Keys): Action | undefined {
  return actions.find((action) => keys[action].includes(code));
}

/** A key that is listed twice does only the first of its actions. */
export function keysFor(action: Action, keys: Keys): string[] {
  return keys[action].filter((code) => actionFor(code, keys) === action);
}
