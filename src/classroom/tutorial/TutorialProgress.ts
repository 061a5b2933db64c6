import { plainLines } from '../checker/answerFiles';
import type { Files } from '../checker/Course';
import { isProjectFile } from '../coursework/handIn';
import { InputError } from '../coursework/InputError';

/** How much of a project the reader was given. */
export interface Help {
  /** The step whose opening code they last took. 1 is from nothing. */
  startedFrom: number;
  /** How many listings have been made for them since. */
  madeForThem: number;
}

/** What is known of a reader beside their files, stored and handed in. */
export interface TutorialProgress extends Help {
  version: 1;
  /** The step that the project is at: the next one to be done. */
  step: number;
  /** The steps that the page has ticked off. A teacher's tools ignore this. */
  done: number[];
  /** The project at its furthest tick, since it may now be half way on. */
  passed?: Help & { step: number; files: Files };
}

export const newProgress: TutorialProgress = {
  version: 1,
  step: 1,
  startedFrom: 1,
  madeForThem: 0,
  done: [],
};

/** Keeps what makes sense. Throws an InputError only for a newer version. */
export function readProgress(
  data: unknown,
  lastStep = Infinity,
): TutorialProgress {
  const { version, step, done, passed } = Object(data);
  if (version > 1) {
    throw new InputError(
      `The tutorial's work has version ${version}, from a newer Falling ` +
        'Classes. This one reads version 1.',
    );
  }
  const whole = (value: unknown, least: number): number =>
    Number.isInteger(value) ? Math.max(Number(value), least) : least;
  const helpIn = (holder: unknown): Help => ({
    startedFrom: whole(Object(holder).startedFrom, 1),
    madeForThem: whole(Object(holder).madeForThem, 0),
  });
  const files = projectIn(Object(passed?.files));
  return {
    version: 1,
    step: Math.min(whole(step, 1), lastStep),
    ...helpIn(data),
    done: Array.isArray(done) ? done.filter(Number.isInteger) : [],
    ...(Object.keys(files).length > 0 && {
      passed: { ...helpIn(passed), step: whole(passed.step, 1), files },
    }),
  };
}

/** The settings, the page, and the TypeScript in src/ and spec/. */
export function isTutorialFile(path: string): boolean {
  const top = /^(package\.json|tsconfig\.json|jest\.config\.js|index\.html)$/;
  return (
    top.test(path) || (/^(src|spec)\/.*\.ts$/.test(path) && isProjectFile(path))
  );
}

/** Those of the files that count, with no BOM and no CRLF. */
export function projectIn(files: Record<string, unknown>): Files {
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      isTutorialFile(path) && typeof text === 'string'
        ? [[path, plainLines(text)]]
        : [],
    ),
  );
}
