import { usedFiles } from './answerFiles';
import type { Exercise, Files } from './Course';
import type { Failure, Place, Shape } from '../../contract/Failure';
import { limits } from './limits';
import { whyAnswer } from './why';

/** All that the checker has to say about one answer, as plain data. */
export interface Verdict {
  id: string;
  /** `untouched` is the starter's code, whatever its comments and layout. */
  status: 'passed' | 'failed' | 'untouched';
  /** Those of the files as they were typed. */
  typeErrors: TypeProblem[];
  /**
   * Set if the answer has typos that could be fixed. Then it has failed, and
   * `error`, `checks`, `output`, `reveal` and `shapes` are the fixed copy's.
   */
  fix?: JudgedFix;
  /** Set if the code could not be loaded, or was stopped. */
  error?: RunError;
  /** Every named check of the exercise, in order. */
  checks: CheckResult[];
  /** Set if it fails, but has new code for every part: see isAttempt.ts. */
  isAttempt?: boolean;
  /** What the student's code printed, cut at the limits. */
  output: string;
  /** The student's answer to the "why" question. Empty if there is none. */
  why: string;
  /** Preformatted text: what really happens, once all is predicted. */
  reveal?: string;
  /** The invented piece in each of its directions. */
  shapes?: Shape[];
  /** Of a project that compiles, and whose tests pass. */
  mutants?: MutantReport;
  /** Sentences about things that cost nothing, such as a stray file. */
  notes?: string[];
}

/** The part of a verdict that comes from running the code. */
export type Findings = Pick<
  Verdict,
  'error' | 'checks' | 'output' | 'reveal' | 'shapes' | 'mutants' | 'notes'
>;

/** How a student's tests did against small changes to their own code. */
export interface MutantReport {
  possible: number;
  tried: number;
  /** Those with which every test still passed. */
  missed: (Place & { diff: string })[];
}

/** The smallest edits that make some files compile. */
export interface Fix {
  typos: Typo[];
  /** The whole text of each file that it changes, with every typo fixed. */
  files: Files;
}

export interface Typo extends Place {
  /** Such as "a comma is missing". */
  words: string;
  /** The line as it was. Empty if the fix adds a line. */
  before: string;
  /** The line as it should be. Empty if the fix takes it away. */
  after: string;
}

/** A fix, and how the fixed copy did. */
export interface JudgedFix extends Fix {
  status: Verdict['status'];
  /** What is left in the fixed copy: faults that are more than typos. */
  typeErrors: TypeProblem[];
  /** What the answer earns as it stands, if the exercise carries marks. */
  marks?: number;
}

export interface TypeProblem extends Place {
  column: number;
  /** Offsets into the text, with any BOM removed and CRLF made LF. */
  from: number;
  to: number;
  /** TypeScript's number, or 0 for a rule of the checker's own. */
  code: number;
  message: string;
  /** The same in plain words, for the common errors. */
  plain?: string;
}

export interface CheckResult {
  name: string;
  /** `skipped` if the verdict's `error` came first, or a syntax error did. */
  status: 'passed' | 'failed' | 'skipped';
  /** The failure as one text, picture included. Empty unless it failed. */
  message: string;
  failure?: Failure;
}

export interface RunError {
  kind: 'throw' | Limit | 'files';
  message: string;
  place?: Place;
}

type Limit = 'steps' | 'recursion' | 'memory' | 'time';

/** The code had `allowance` times the usual steps and time. */
export function stopReason(limit: Limit, allowance = 1): string {
  const millions = (limits.steps * allowance) / 1e6;
  const seconds = limits.seconds * allowance;
  return {
    steps: `Stopped after ${millions} million steps. Is there a loop that never ends?`,
    recursion:
      'Stopped: the calls went too deep. Does a method call itself without end?',
    memory:
      'Stopped: the code ran out of memory. Does something grow without end?',
    time: `Stopped after ${seconds} seconds. Is there a loop, or a type, that never ends?`,
  }[limit];
}

/** The verdict on an answer whose checks could not run at all. */
export function stoppedVerdict(
  exercise: Exercise,
  files: Files,
  error: RunError,
): Verdict {
  const used = usedFiles(exercise, files);
  return {
    id: exercise.id,
    status: 'failed',
    typeErrors: [],
    error,
    checks: exercise.checks.map(({ name }) => skipped(name)),
    output: '',
    // A file that was only renamed still has the student's words.
    why: whyAnswer(Object.keys(used).length > 0 ? used : files),
  };
}

export function skipped(name: string): CheckResult {
  return { name, status: 'skipped', message: '' };
}
