// What the compiler has to tell the recorder about a solution.
import type { RunAction, Subject, Argument } from './Recording';

export interface Plan {
  subjects: Record<string, Subject>;
  /** What can be made or called, with no object to start from. */
  starts: Start[];
  /** A name for a check, by each member that the solution adds or changes. */
  changed: Record<string, string>;
  /** How often a method is repeated, to use up whatever it counts. */
  repeats: number;
  /** Has it a static field or a variable that one run could leave changed? */
  hasSharedState: boolean;
  /** Does it look at where a square is? */
  readsPositions: boolean;
  /** Does it look at a piece's squares or direction at all? */
  readsPose: boolean;
}

/** A constructor, a method, a getter or a function. */
export interface Callable extends Pick<RunAction, 'how' | 'name' | 'isVoid'> {
  /** Lists of arguments to try. The most ordinary come first. */
  cases: Argument[][];
  /** Set if the solution adds or changes it. */
  member?: string;
  /** Is it written in the solution, and not in the library? */
  isOwn: boolean;
}

export interface Start extends Callable {
  methods: Callable[];
}
