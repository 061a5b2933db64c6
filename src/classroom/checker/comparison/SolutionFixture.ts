// A Fixture for the solution. It also notes what code each action runs, and
// which results are accidents, that no task would ask an answer to repeat.
import { Game } from '../../../game/Game';
import type { Cell } from '../../../pieces/Tetrimino';
import { poseOf } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { Incomparable } from './Coverage';
import type { Coverage, Trace } from './Coverage';
import { Fixture } from './Fixture';
import { FixtureBoard } from './FixtureBoard';
import { anything, dataLine } from './Recording';
import type { Field, RunAction, Setting } from './Recording';
import type { Scope } from './Scope';

/** Stands for a field whose reading was an accident. */
const unreadable = '\uFFFD';
const nonsense = /\bNaN\b|\bInfinity\b|\uFFFD/;
const longestLine = 1000;
/** A step of a game costs as much as this many of any other object. */
const gameStep = 4;

class ListeningBoard extends FixtureBoard {
  asked: Cell[] = [];

  override isFree(h: number, v: number): boolean {
    this.asked.push([h, v]);
    return super.isFree(h, v);
  }
}

export class SolutionFixture extends Fixture {
  /** What the last action ran, and then what looking at the objects ran. */
  traces: Trace[] = [];
  /** The cells that the last action asked about. */
  asked: Cell[] = [];
  /** The pieces before it. */
  poses: Pose[] = [];
  /** Why it cannot be compared, if it cannot. */
  accident?: string;

  constructor(
    scope: Scope,
    setting: Setting,
    readonly coverage: Coverage,
    private readonly listener = new ListeningBoard(),
  ) {
    super(scope, setting, listener);
  }

  override take(action: RunAction): string {
    const isGame = this.objects.some(({ object }) => object instanceof Game);
    this.coverage.steps += isGame ? gameStep : 1;
    this.accident = undefined;
    this.traces = [this.coverage.begin()];
    return super.take(action);
  }

  /** Leaves open each line of the last action that the task does not fix. */
  comparable(action: RunAction, seen: string): string {
    const lines = seen.split('\n');
    const [answer] = lines;
    const isMissing =
      answer === 'undefined' && !action.isOptional && action.how !== 'example';
    if (isMissing || nonsense.test(answer)) {
      this.accident ??= `it returns ${answer.slice(0, 40)}`;
    }
    const isLong = ({ length }: string): boolean => length > longestLine;
    if (isLong(seen) && lines.some(isLong)) {
      this.accident ??= 'its result is too long';
    }
    // To change an argument is the task only of a function with no result.
    const isMeant = action.isVoid && action.on === undefined;
    if (lines[dataLine] && !isMeant) lines[dataLine] = anything;
    if (!nonsense.test(seen)) return lines.join('\n');
    return lines
      .map((line) => (nonsense.test(line) ? anything : line))
      .join('\n');
  }

  protected override onReady(): void {
    this.listener.asked = [];
    this.poses = this.pieces.map(poseOf);
  }

  protected override look(answer: string): string {
    this.asked = [...this.listener.asked];
    if (this.thrown && !this.isMeant(this.thrown.cause)) {
      const { cause } = this.thrown;
      this.accident =
        cause instanceof Incomparable ? cause.message : `it throws ${cause}`;
    }
    return super.look(answer);
  }

  protected override read(object: object, field: Field): unknown {
    if (field.how === 'field') return super.read(object, field);
    const trace = this.coverage.begin();
    try {
      const value = super.read(object, field);
      return value === undefined && !field.isOptional ? unreadable : value;
    } catch (error) {
      if (this.isMeant(error)) throw error;
      return unreadable;
    } finally {
      if (trace.points.size > 0) {
        this.traces.push(trace);
        field.member ??= this.coverage.changedIn(trace)[0];
        this.coverage.noteUses(field.member, trace);
      }
    }
  }

  private isMeant(error: unknown): boolean {
    return error === this.coverage.thrown;
  }
}
