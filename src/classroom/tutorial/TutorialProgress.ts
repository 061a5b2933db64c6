import * as v from 'valibot';
import type { Files } from '../checker/Course';
import { readShape, refuseNewer } from '../coursework/stored';
import { changesCode } from './listings';
import { projectIn } from './projectFiles';
import type { StepListing } from './StepListing';

/** How much of a project the reader did not write. */
export interface Help {
  /** The steps that they passed over, by taking a later step's code. */
  givenSteps: number[];
  /** The steps whose listings were all made by the button. */
  buttonSteps: number[];
  /** By step, the index of each listing that the button made. */
  madeListings: Record<string, number[]>;
  /** Version 1 counted the button's listings, and did not say where. */
  unplacedListings: number;
}

/** What is known of a reader beside their files, stored and handed in. */
export interface TutorialProgress extends Help {
  version: 2;
  /** The step that the project is at: the next one to be done. */
  step: number;
  /** The steps that the page has ticked off. */
  done: number[];
  /** The project at its furthest tick, since it may now be half way on. */
  passed?: Help & { step: number; files: Files };
}

export const newProgress: TutorialProgress = {
  version: 2,
  step: 1,
  done: [],
  givenSteps: [],
  buttonSteps: [],
  madeListings: {},
  unplacedListings: 0,
};

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const stepNumber = v.pipe(whole, v.minValue(1), v.maxValue(1000));
const stepNumbers = v.optional(v.array(stepNumber), []);

const helpShape = v.object({
  givenSteps: stepNumbers,
  buttonSteps: stepNumbers,
  madeListings: v.optional(v.record(v.string(), v.array(whole)), {}),
  unplacedListings: v.optional(whole, 0),
  // Only version 1 has these two.
  startedFrom: v.optional(stepNumber),
  madeForThem: v.optional(whole),
});

const progressShape = v.object({
  ...helpShape.entries,
  step: v.optional(stepNumber, 1),
  done: stepNumbers,
  passed: v.optional(
    v.object({
      ...helpShape.entries,
      step: stepNumber,
      files: v.record(v.string(), v.string()),
    }),
  ),
});

/** Reads version 1 or 2. Throws an InputError for anything else. */
export function readProgress(
  data: unknown,
  lastStep = Infinity,
): TutorialProgress {
  const what = "The tutorial's progress";
  refuseNewer(what, Object(data).version, newProgress.version);
  const stored = readShape(what, progressShape, data ?? {});
  const { step, done, passed } = stored;
  return {
    version: 2,
    step: Math.min(step, lastStep),
    done,
    ...upgradedHelp(stored, done),
    ...(passed && {
      passed: {
        ...upgradedHelp(passed, done),
        step: passed.step,
        files: projectIn(passed.files),
      },
    }),
  };
}

function upgradedHelp(
  stored: v.InferOutput<typeof helpShape>,
  done: number[],
): Help {
  const { startedFrom, madeForThem } = stored;
  const help = helpIn(stored);
  if (startedFrom !== undefined) {
    help.givenSteps = stepsBefore(startedFrom).filter((n) => !done.includes(n));
  }
  if (madeForThem !== undefined) help.unplacedListings = madeForThem;
  return help;
}

export function helpIn(holder: Help): Help {
  const { givenSteps, buttonSteps, madeListings, unplacedListings } = holder;
  return { givenSteps, buttonSteps, madeListings, unplacedListings };
}

/** The reader takes the code that this step starts from. The ticks stay. */
export function startingFrom(
  progress: TutorialProgress,
  step: number,
): TutorialProgress {
  const isGiven = (number: number): boolean =>
    number >= progress.step || progress.givenSteps.includes(number);
  const madeListings = Object.entries(progress.madeListings).filter(
    ([number]) => Number(number) < step,
  );
  return {
    ...progress,
    step,
    givenSteps: stepsBefore(step).filter(isGiven),
    buttonSteps: progress.buttonSteps.filter((number) => number < step),
    madeListings: Object.fromEntries(madeListings),
  };
}

/** The button has made `made`, which are some of a step's `listings`. */
export function withListingsMade(
  progress: TutorialProgress,
  step: number,
  listings: StepListing[],
  made: StepListing[],
): TutorialProgress {
  const indexes = union(
    progress.madeListings[step] ?? [],
    made.map((listing) => listings.indexOf(listing)),
  );
  const isWhole = listings.every(
    (listing, index) =>
      indexes.includes(index) || listing.isChallenge || !changesCode(listing),
  );
  return {
    ...progress,
    madeListings: { ...progress.madeListings, [step]: indexes },
    buttonSteps: union(progress.buttonSteps, isWhole ? [step] : []),
  };
}

/** These files meet the step's goals. A step that was given gets no tick. */
export function withStepDone(
  progress: TutorialProgress,
  step: number,
  files: Files,
  lastStep: number,
): TutorialProgress {
  if (progress.givenSteps.includes(step)) return progress;
  const isFurthest = step >= (progress.passed?.step ?? 0);
  return {
    ...progress,
    step: Math.min(Math.max(progress.step, step + 1), lastStep),
    done: union(progress.done, [step]),
    passed: isFurthest ? { ...helpIn(progress), step, files } : progress.passed,
  };
}

function stepsBefore(step: number): number[] {
  return Array.from({ length: step - 1 }, (_, index) => index + 1);
}

function union(these: number[], those: number[]): number[] {
  return [...new Set([...these, ...those])];
}
