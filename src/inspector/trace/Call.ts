import { Square } from '../../board/Square';
import type { FixedCell } from '../../board/Board';
import type { Game } from '../../game/Game';
import type { Direction } from '../../pieces/Direction';
import { Tetrimino } from '../../pieces/Tetrimino';
import { describeValue } from './describe';
import { className } from './prototypes';
import type { Method, Relation } from './prototypes';

/** One call that really happened, and the calls that it made. */
export interface Call {
  receiver: object;
  /** The prototype whose code ran. */
  holder: object;
  name: string;
  method: Method;
  /** Whether the method is in the student's files. */
  isStudents: boolean;
  relations: Relation[];
  args: unknown[];
  /** The arguments in words, as they were at the time. */
  list: string;
  /** The square that it was called on, if it was one. */
  on: string;
  /** The line of the latest call made by a student's code, as this one began. */
  studentLine?: number;
  before: Moment;
  result?: unknown;
  outcome: string;
  parent?: Call;
  children: Call[];
}

/** The well and its piece at one instant. */
export interface Moment {
  fixed: FixedCell[];
  /** s1 to s4. There are none once the piece has frozen. */
  squares: FixedCell[];
  direction: Direction;
  /** The class and the fields of the object that is being studied. */
  subjectClass: string;
  fields: [name: string, value: string][];
}

export function momentOf(
  { board, current }: Game,
  subject: object = current,
): Moment {
  return {
    fixed: board.fixedCells(),
    squares: current.active ? current.squares.map((s) => ({ ...s })) : [],
    direction: current.direction,
    subjectClass: className(subject),
    fields: Object.entries(subject).map(([name, value]) => [
      name,
      describeValue(value, value instanceof Square ? undefined : current),
    ]),
  };
}

/** Whether a student wrote it, as a step of the rules and not of a piece. */
export function isStudentRule(
  call: Pick<Call, 'isStudents' | 'receiver'>,
): boolean {
  return call.isStudents && !(call.receiver instanceof Tetrimino);
}

/** `Class.method(arguments)` */
export function tracedCallText({ holder, name, list }: Call): string {
  return `${className(holder)}.${name}(${list})`;
}

/** A call and everything under it, in the order that they began. */
export function allCalls(call: Call): Call[] {
  return [call, ...call.children.flatMap(allCalls)];
}

/** A call and those that it is inside. */
export function withParents(call?: Call): Call[] {
  return call ? [call, ...withParents(call.parent)] : [];
}
