// What the judge says of a reader's project. All of it is JSON.
import type { Panel, Place } from '../../contract/Failure';
import type { TypeProblem } from '../checker/Verdict';

/** Something that a step is for, as TUTORIAL.md lists it. */
export interface Goal {
  /** The name of its check. */
  id: string;
  step: number;
  /** One line of Markdown, whose only markup is `code`. */
  text: string;
}

/** The smallest case in which a goal does not hold. */
export interface GoalFailure {
  /** Plain text, sometimes of several lines. */
  message: string;
  picture?: Panel[];
  place?: Place;
}

export interface GoalResult extends Goal {
  /** `unsure` if the code needs something that only a real browser has. */
  status: 'met' | 'unmet' | 'unsure';
  /** Set unless the goal is met. */
  failure?: GoalFailure;
}

export interface TestFailure extends GoalFailure {
  /** The name of the test, or the path of a spec that could not be loaded. */
  name: string;
}

/** What `npm test` would say. */
export interface TestResults {
  passed: number;
  failures: TestFailure[];
  output: string;
}

/** In the reader's file, put `added` in place of `removed`. */
export interface LineChange {
  /** The first line removed, or the line that `added` goes before. */
  line: number;
  removed: string[];
  added: string[];
}

export interface FileDifference {
  path: string;
  /** `missing` is the tutorial's alone, and `extra` the reader's. */
  state: 'missing' | 'extra' | 'changed';
  /** For a missing file: an extra one of nearly the same name. */
  similarPath?: string;
  changes: LineChange[];
}

export interface StepVerdict {
  step: number;
  /** `done` if its own goals are met, and those of every earlier step. */
  outcome: 'done' | 'notDone' | 'unsure';
  /** The step's own goals, in the order of the text. */
  goals: GoalResult[];
  /** The goals of earlier steps that are not met, earliest first. */
  earlierGoals: GoalResult[];
  typeErrors: TypeProblem[];
  /** Set if the project has a spec. */
  tests?: TestResults;
  /** How the reader's files differ from the tutorial's. It is only help. */
  differences: FileDifference[];
}

/** The verdict that these results give, with nothing else to say. */
export function stepVerdictOf(step: number, goals: GoalResult[]): StepVerdict {
  const status = firstUnmet(goals)?.status ?? 'met';
  const outcomes = { met: 'done', unmet: 'notDone', unsure: 'unsure' } as const;
  return {
    step,
    outcome: outcomes[status],
    goals: goals.filter((goal) => goal.step === step),
    earlierGoals: goals.filter((goal) => goal.step < step && goal.failure),
    typeErrors: [],
    differences: [],
  };
}

/** The goal to show first: an unmet one, or else one that is unsure. */
export function firstUnmet(goals: GoalResult[]): GoalResult | undefined {
  return (
    goals.find(({ status }) => status === 'unmet') ??
    goals.find(({ status }) => status === 'unsure')
  );
}

/** The goal that a verdict leads with. A step that is done has none. */
export function leadingGoal(verdict: StepVerdict): GoalResult | undefined {
  return firstUnmet([...verdict.goals, ...verdict.earlierGoals]);
}
