// Takes an answer through one run, and notes where it differs.
import type { Cell } from '../../../pieces/Tetrimino';
import { poseOf } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { Fixture, threw } from './Fixture';
import type { RunObject } from './Fixture';
import {
  answerLine,
  anything,
  boardLine,
  dataLine,
  firstField,
  listenersLine,
  piecesLine,
  rest,
} from './Recording';
import type { Field, Recording, Run, RunAction } from './Recording';
import type { Scope } from './Scope';
import { stackRows } from './values';

/** One line that differs. */
interface Finding {
  line: number;
  member: string;
  /** Set if the fault may be another member's. */
  doubt?: 'follows another' | 'shared state';
  /** Set if the line is a field of the object with this index. */
  field?: Field & { on: number };
  expected: string[];
  found: string[];
}

export interface Difference extends Finding {
  run: Run;
  /** The last of these is the one that differs. */
  actions: RunAction[];
  /** Set if an object was changed by a call that had nothing to do with it. */
  isLeak: boolean;
  thrown?: { cause: unknown };
  objects: RunObject[];
  pieces: object[];
  /** The answer's pieces before the action. */
  before: Pose[];
  blockers: Cell[];
  /** The board before the action, from the top of its stack down. */
  rows: string[];
}

export class Replay extends Fixture {
  readonly differences: Difference[] = [];
  /** How many steps were compared. */
  length = 0;
  /** The member whose action is being taken. */
  member?: string;
  /** What one more of the same call did, after the difference that ended it. */
  sequel = '';
  /** If making a second object spoils the first, this one left it open to that. */
  private lastMember?: string;
  private action?: RunAction;
  private isAstray = false;
  private before: Pose[] = [];
  private rows: string[] = [];
  /** Lines that are known to be wrong, and what the solution had there. */
  private wrong?: Map<number, string>;

  /** Only one that `isClose` knows how things stood before a difference. */
  constructor(
    private readonly recording: Recording,
    private readonly run: Run,
    scope: Scope,
    private readonly uncompared: string[],
    private readonly isClose: boolean,
  ) {
    super(scope, run);
  }

  /** It stops before any of the `endless` members. */
  play(endless: Set<string>): void {
    const { actions } = this.recording;
    const { steps } = this.run;
    for (let i = 0; i < steps.length; i++) {
      const action = (this.action = actions[steps[i][0]]);
      this.member = action.member;
      this.lastMember = action.member ?? this.lastMember;
      const isEndless =
        endless.size > 0 &&
        [action.member, ...(action.others ?? [])].some((each) =>
          endless.has(each ?? ''),
        );
      if (isEndless) return;
      const known = this.objects.length;
      const found = this.take(action);
      this.length = i + 1;
      if (found === steps[i][1]) continue;
      if (
        this.compare(action, steps[i][1].split('\n'), found.split('\n'), known)
      )
        continue;
      // A count that is one out is told from no count only by what comes next.
      if (this.isClose && action.how === 'call')
        this.sequel = this.take(action);
      return;
    }
  }

  /** The members that changed a field, or saw it change, while all was right. */
  shownRight(): (string | undefined)[] {
    const { steps } = this.run;
    const right = (this.differences[0]?.actions.length ?? Infinity) - 1;
    const lines = steps.slice(0, right).map(([, seen]) => seen.split('\n'));
    return this.allFields().flatMap(({ member }, index) =>
      lines.slice(1).flatMap((after, at) => {
        const before = lines[at][firstField + index];
        if (before === undefined || before === after[firstField + index])
          return [];
        return [member, this.recording.actions[steps[at + 1][0]].member];
      }),
    );
  }

  protected override onReady(): void {
    if (!this.isClose) return;
    this.before = this.pieces.map(poseOf);
    if (this.pieces.length === 0)
      this.rows = stackRows(this.boardInUse(this.action?.on));
  }

  /** Returns whether the run can go on. `known` objects were there before. */
  private compare(
    action: RunAction,
    expected: string[],
    found: string[],
    known: number,
  ): boolean {
    const fields = this.allFields();
    const wrong = (this.wrong ??= new Map());
    const note = (
      line: number,
      member = action.member ?? '',
      doubt?: Difference['doubt'],
    ): void => {
      const field = fields[line - firstField];
      this.note({ line, member, doubt, field, expected, found });
    };
    const doubt = (): Difference['doubt'] =>
      this.isAstray ? 'follows another' : undefined;
    const isNew = action.how === 'new';
    if ([expected, found].some(([answer]) => answer.startsWith(threw))) {
      // Where the task asks only for an error, any will do.
      if (expected[answerLine] === threw && this.thrown)
        found[answerLine] = threw;
      if (expected[answerLine] !== found[answerLine]) {
        note(answerLine, action.member, doubt());
        // What follows an object that cannot be made has not been reached.
        if (isNew) this.length -= 1;
        return false;
      }
    }

    const lines = [
      piecesLine,
      boardLine,
      answerLine,
      dataLine,
      listenersLine,
      ...fields.map((_, i) => firstField + i),
    ].filter((line) => {
      const field = fields[line - firstField];
      if (expected[line] === found[line] || expected[line] === anything)
        return false;
      if (field && this.uncompared.includes(field.name)) return false;
      // A field that was wrong from the start counts again only when it changes.
      return (
        !wrong.has(line) ||
        (!hasOwnCode(field) && wrong.get(line) !== expected[line])
      );
    });
    const isBirth = (line: number): boolean =>
      line < firstField ? isNew : fields[line - firstField].on >= known;
    for (const line of lines.filter(isBirth)) {
      const member = fields[line - firstField]?.member ?? action.member;
      if (line >= firstField) wrong.set(line, expected[line]);
      if (member) note(line, member);
    }

    const later = lines.filter((line) => !isBirth(line));
    const ofAction = later.find(
      (line) => !hasOwnCode(fields[line - firstField]),
    );
    if (ofAction !== undefined) {
      note(ofAction, action.member ?? this.lastMember ?? rest, doubt());
      return false;
    }
    for (const line of later) {
      wrong.set(line, expected[line]);
      note(line, fields[line - firstField].member, doubt());
      this.isAstray = true;
    }
    return true;
  }

  /** Adds how things stand to what was found. */
  private note(finding: Finding): void {
    const { recording, run, thrown, pieces, before, blockers, rows } = this;
    const taken = run.steps.slice(0, this.length);
    const actions = taken.map(([index]) => recording.actions[index]);
    const { field } = finding;
    const isLeak =
      !recording.hasSharedState && !!field && isAboutAnother(actions, field.on);
    const objects = [...this.objects];
    const state = { thrown, objects, pieces, before, blockers, rows };
    this.differences.push({ ...finding, ...state, run, actions, isLeak });
  }

  /** One for each line from `firstField` on. */
  private allFields(): (Field & { on: number })[] {
    return this.objects.flatMap(({ fields }, on) =>
      fields.map((field) => ({ ...field, on })),
    );
  }
}

/** The last action is not on this object, and the run's objects are strangers. */
function isAboutAnother(actions: RunAction[], object: number): boolean {
  const isAlone = ({ how, given }: RunAction): boolean =>
    how !== 'example' && given.every((each) => each.tool || 'plain' in each);
  return (
    actions.filter(({ how }) => how === 'new').length > 1 &&
    actions.some(({ on }) => on !== undefined && on !== object) &&
    actions.at(-1)?.on !== object &&
    actions.every(isAlone)
  );
}

/** Is it worked out by code that the answer has to write? */
function hasOwnCode(field?: Field): boolean {
  return !!field?.member && field.how !== 'field';
}
