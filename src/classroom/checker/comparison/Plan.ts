// What the compiler finds out about a solution, for the explorer.
import type { Argument, RunAction, Vocabulary } from './Recording';

export interface Plan extends Vocabulary {
  /** What can be made or called, with no object to start from. */
  starts: Start[];
  /** A name for a check, by each member that the solution adds or changes. */
  changed: Record<string, string>;
  /** Those of them that an answer need not have. */
  helpers: string[];
  /** Has it a static field or a variable that one run could leave changed? */
  mayShareState: boolean;
  hasStatics: boolean;
  letters: string[];
  /** Does it ask whether an object is `this`? Then one is handed itself. */
  comparesThis: boolean;
  /** Does it look at where a square is? */
  readsPositions: boolean;
  /** Does it look at a piece's squares or direction at all? */
  readsPose: boolean;
}

/** A constructor, a method, an accessor or a function. */
export interface Callable extends Pick<
  RunAction,
  'how' | 'name' | 'isVoid' | 'isOptional' | 'member'
> {
  /** Lists of arguments to try. The most ordinary come first. */
  cases: Argument[][];
  /** Is it written in the solution, and not in the library? */
  isOwn: boolean;
}

export interface Start extends Callable {
  methods: Callable[];
  /** Set for a class that descends from one of these. */
  family?: 'Tetrimino' | 'Game';
}

/** What the probes in a solution's code stand for. */
export interface Probes {
  /** For each point that code may reach, the member that it is in. */
  members: string[];
  /** The points that switch a mutant on. */
  mutants: number[];
}

export function actionOf(
  { how, name, isVoid, isOptional, member }: Callable,
  given: Argument[],
  on?: number,
): RunAction {
  return { how, name, given, on, isVoid, isOptional, member };
}
