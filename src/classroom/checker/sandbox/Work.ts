// What an exercise's checks.ts and answers.ts are written with.
import type { Comparison } from '../comparison/Comparison';
import type { Fact } from '../comparison/Recording';
import type { Prediction } from '../Course';
import type { Failure, Place, Shape } from '../../../contract/Failure';

/** The default export of an exercise's checks.ts. It runs in the sandbox. */
export interface Checks {
  checks: Check[];
  /** Does the answer export a piece that can join the game? */
  playable?: boolean;
  /** Exports of 'falling-classes' that would do the exercise for you. */
  withheld?: string[];
  /** Public fields whose values the task leaves open. */
  uncompared?: string[];
  /** From 1 to 10. Each `afresh()` may take this many times the usual steps. */
  allowance?: number;
  /** Words that a fix may never write. */
  unmended?: string[];
  /** What there is to predict, for a page that offers lists. */
  predictions?: Prediction[];
  /** Only predictions have this, and they carry no marks. */
  reveal?(work: Work): string | undefined;
  shapes?(work: Work): Shape[];
  /** Sentences to show with the verdict, such as a score. They cost nothing. */
  notes?(work: Work): string[];
}

export interface Check {
  name: string;
  /** Set if it is to earn nothing even though the starter fails it. */
  guards?: boolean;
  /** Set if to fail it is to dodge the lesson, which earns at most half. */
  lesson?: boolean;
  /** If one of these fails as well, the two count as one fault. */
  buildsOn?: Check[];
  /** Passes by returning, and fails by calling `fail`. */
  run(work: Work): void;
}

/** The student's answer, as a check sees it. */
export interface Work {
  /** A class, function or object that a file exports. Fails if there is none. */
  get<T>(file: string, name: string): T;
  exportsOf(file: string): Record<string, unknown>;
  /** The same answer loaded anew, so that it remembers nothing. */
  afresh(): Work;
  /** Works something out once, for all the checks that ask. */
  once<T>(compute: (work: Work) => T): T;
  /** For behavesAsSolution. */
  comparison(): Comparison;
  syntax(): SyntaxNode[];
  /** What its classes extend, implement, hold and hide. */
  structure(): Fact[];
  /** The numbers of the answer's own type errors. */
  typeErrors(): number[];
  /** The numbers of the type errors in one more file beside the answer. */
  typeErrorsIn(code: string): number[];
}

/** A node of the syntax tree. Plain identifiers are left out. */
export interface SyntaxNode extends Place {
  /** Its name in TypeScript's SyntaxKind, such as `AnyKeyword`. */
  kind: string;
  /** What it declares, or the member that it reaches for. */
  name?: string;
  /** The value of a number or a string that is written out. */
  text?: string;
  /** The declarations around it, such as `['Kite', 'checkAndRotate']`. */
  within: string[];
}

/** The default export of an exercise's answers.ts. */
export interface SampleAnswers {
  /** `says` is a part of the verdict's text, to prove why it failed. */
  wrong: { name: string; edits: Edit[]; says: string }[];
  right: { name: string; edits: Edit[] }[];
}

/** A change to the solution. What it replaces must be in exactly one place. */
export type Edit = [replace: string | RegExp, by: string];

export class Failed {
  constructor(readonly failure: Failure & { cause?: unknown }) {}
}

/** Thrown by a check that cannot tell, because of an earlier one's fault. */
export class NotChecked {}

export function fail(failure: Failure & { cause?: unknown }): never {
  throw new Failed(failure);
}

/** Fails the check unless the condition holds. */
export function must(
  condition: unknown,
  headline: string,
  advice?: string,
): asserts condition {
  if (!condition) fail({ headline, advice });
}
