import type { Panel, Place } from '../../../../contract/Failure';
import { show } from '../../../checker/sandbox/show';
import type { CodeName } from '../../judge/fake/messages';

/** A check throws this to say why its goal does not hold. */
export class Unmet {
  constructor(
    readonly message: string,
    readonly about?: CodeName,
    readonly picture?: Panel[],
    readonly place?: Place,
  ) {}
}

/** For squares of which nobody can say which is s1. */
export function withoutNumbers(panel: Panel): Panel {
  return { ...panel, rows: panel.rows.map((row) => row.replace(/\d/g, '@')) };
}

export function demand(
  condition: unknown,
  message: string,
  about?: CodeName,
): asserts condition {
  if (!condition) throw new Unmet(message, about);
}

/** `what` begins a sentence, and names the case: "isFree(0, 20)". */
export function demandValue(
  what: string,
  actual: unknown,
  expected: unknown,
  about?: CodeName,
): void {
  demand(
    JSON.stringify(actual) === JSON.stringify(expected),
    `${what} should be ${show(expected, 1)}, but is ${show(actual, 1)}.`,
    about,
  );
}

/** The errors that the reader's code has made with `new`. */
export const ownErrors = new WeakSet<Error>();

export function throwsOwnError(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch (error) {
    // Any other TypeError is the code breaking down, and not refusing.
    return !(error instanceof TypeError) || ownErrors.has(error);
  }
}

export function demandError(
  what: string,
  action: () => unknown,
  about?: CodeName,
): void {
  const message = `${what} should throw an error of its own.`;
  demand(throwsOwnError(action), message, about);
}

/** Returns the object, if it has these fields and methods. */
export function having<Thing extends object>(
  className: string,
  thing: Thing,
  ...members: (keyof Thing & string)[]
): Thing {
  for (const member of members) {
    demand(
      thing[member] !== undefined,
      `${className} has nothing named ${member} yet.`,
      [className],
    );
  }
  return thing;
}
