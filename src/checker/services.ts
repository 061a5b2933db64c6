import { authoringServices } from './behaviour/services';
import type { Checker } from './Checker';
import { complete, describeCompletion, hover } from './compiler/assist';
import type { Cursor } from './compiler/assist';
import type { Exercise, Files } from './curriculum';
import { guestScript } from './guest/guestScript';

/**
 * All that a CheckerClient may ask of its worker. Each is given the worker's
 * Checker first. The rest of what it takes, and what it gives, is plain data.
 */
export const services = {
  ...authoringServices,

  check: (checker: Checker, which: string | Exercise, files: Files) =>
    checker.check(which, files),

  guestScript: (checker: Checker, answers: [string | Exercise, Files][]) =>
    guestScript(
      checker.compiler,
      checker.course.scripts.guest,
      answers.map(([which, files]) => [checker.exercise(which), files]),
    ),

  complete: ({ compiler }: Checker, cursor: Cursor) =>
    complete(compiler, cursor),

  describeCompletion: ({ compiler }: Checker, cursor: Cursor, name: string) =>
    describeCompletion(compiler, cursor, name),

  hover: ({ compiler }: Checker, cursor: Cursor) => hover(compiler, cursor),
};

export type Service = keyof typeof services;

export type ServiceArguments<Name extends Service> =
  Parameters<(typeof services)[Name]> extends [unknown, ...infer Rest]
    ? Rest
    : never;

export type ServiceResult<Name extends Service> = Awaited<
  ReturnType<(typeof services)[Name]>
>;
