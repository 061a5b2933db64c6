// What a solution did, as plain data. An answer is compared with this, so a
// lab needs none of the solution's source.
import type { Direction } from '../../../pieces/Direction';
import type { Cell } from '../../../pieces/Tetrimino';

export interface Recording extends Vocabulary {
  /** The names of the checks, by the members that the solution changes. */
  members: Record<string, string>;
  /** For each of those, the others that it calls. */
  uses: Record<string, string[]>;
  actions: RunAction[];
  /** The shortest come first. */
  runs: Run[];
  /** Does what one of the solution's objects does depend on earlier ones? */
  hasSharedState: boolean;
  structure: StructureRule[];
}

/** The names that a run may use. */
export interface Vocabulary {
  /** The file that exports each name. Any other name is the library's. */
  files: Record<string, string>;
  /** What is read after every action, on an object of each class. */
  fields: Record<string, Field[]>;
  /** The classes of error that the task names. Any other is just an error. */
  errors: string[];
  /** The messages of errors that the task quotes. Any other may be reworded. */
  messages: string[];
}

/** The member that stands for all that the solution leaves as it was. */
export const rest = 'the rest';

/** The class in a name such as `Kite.fall`, or the whole of any other name. */
export function ownerOf(name: string): string {
  return name.split('.')[0];
}

/** What is seen after an action has these lines, and then one for each field. */
export const answerLine = 0;
export const boardLine = 1;
export const piecesLine = 2;
export const dataLine = 3;
export const listenersLine = 4;
export const firstField = 5;

/** A line that the task does not fix. Any answer may have anything there. */
export const anything = '?';

/** A field, a getter, or a method that only reports. */
export interface Field {
  name: string;
  how: 'field' | 'getter' | 'method';
  isStatic?: boolean;
  /** Does its type allow `undefined`? */
  isOptional?: boolean;
  /** The changed member that gives its value. */
  member?: string;
}

/** An argument. With no key at all, it is `undefined`. */
export interface Argument {
  plain?: string | number | boolean | null;
  /** Set if its type would allow any other number, text or length. */
  isFree?: boolean;
  /** The task allows no number outside these. */
  limits?: [lowest: number, highest: number];
  tool?: 'board' | 'painter';
  callback?: Callback;
  list?: Argument[];
  /** Set if the list is handed over as one of these. A Map's has pairs. */
  as?: 'Set' | 'Map' | 'arguments';
  fields?: Record<string, Argument>;
  /** The class of this name itself. */
  type?: string;
  /** A new object, made from `given` by this class, or by a method like `Point.at`. */
  make?: string;
  given?: Argument[];
  /** One of the run's objects. */
  object?: number;
  /** Tells two objects apart that are made alike. */
  twin?: boolean;
}

/** The argument, and all that is inside it. */
export function nestedArguments(argument: Argument): Argument[] {
  const { list = [], given = [], fields = {} } = argument;
  const inner = [...list, ...given, ...Object.values(fields)];
  return [argument, ...inner.flatMap(nestedArguments)];
}

/** A function as an argument: see callbacks.ts. */
export interface Callback {
  /** A formula, or else the name of a listener. */
  code: string;
  field?: string;
  /** Set for a listener: how many of its arguments are noted. */
  hears?: number;
}

export interface RunAction {
  /** `value` names its argument, and `example` is a line of examples.ts. */
  how: 'new' | 'value' | 'call' | 'get' | 'set' | 'example';
  /** That of a static method is like `Counter.reset`. */
  name: string;
  given: Argument[];
  /** Which of the run's objects it is sent to. Not set for a function. */
  on?: number;
  isVoid?: boolean;
  /** Does its type allow `undefined`? */
  isOptional?: boolean;
  /**
   * The fixed squares are laid anew just before it: all round the piece, or
   * none, or as this many full rows in a game.
   */
  board?: 'blocked' | 'empty' | number;
  /** Whose fault a difference is. Not set if it only prepares the run. */
  member?: string;
  /** Other changed members that it ran, whose fault it may be instead. */
  others?: string[];
  /** Where the piece pointed before it. */
  direction?: Direction;
}

/** A new piece turns this often, and is then put into this pose. */
export type Placing = [turns: number, pose?: string];

export interface Setting {
  /** For each piece, in the order that they are made. */
  placings: Placing[];
  blockers: Cell[];
}

/** All that is remembered of a run. Thousands must fit in the sandbox. */
export interface TakenRun {
  setting: Setting;
  steps: { action: RunAction; seen: string }[];
  /** For each of its objects. */
  fields: Field[][];
}

export interface Run extends Setting {
  /** The index of each action, and what was seen after it. */
  steps: [action: number, seen: string][];
}

/** Something that is true of how a class or an interface is declared. */
export interface Fact {
  kind:
    | 'extends'
    | 'implements'
    | 'holds'
    | 'abstract'
    | 'requires'
    | 'declares'
    | 'shows'
    | 'allowsWriting'
    | 'callsSuper';
  owner: string;
  /** Of another type, or of a member. Empty if the kind needs none. */
  name: string;
}

/** A fact that an answer must make true, or must make false. */
export interface StructureRule extends Fact {
  isWanted: boolean;
}
