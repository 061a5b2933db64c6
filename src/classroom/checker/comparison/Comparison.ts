// Runs inside the sandbox: takes an answer through a solution's recording.
import type { Direction } from '../../../pieces/Direction';
import { poseOf } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { rest } from './Recording';
import type { RunAction, Recording, Run, Subject } from './Recording';
import { Fixture, threw } from './Fixture';
import type { Finder } from './Fixture';

/** The lines of what a Stage sees. The fields come after these. */
export const [answerLine, boardLine, piecesLine, firstField] = [0, 1, 2, 3];

export interface Difference {
  run: Run;
  /** The last of these is the one that differs. */
  actions: RunAction[];
  member: string;
  /** The first line that differs. */
  line: number;
  expected: string[];
  found: string[];
  /** The answer's pieces before the action. */
  before: Pose[];
  stage: Fixture;
}

interface Replay {
  /** How many steps were compared. */
  length: number;
  differences: Difference[];
}

/** An answer, or the solution, whose files have run. */
export interface Loaded {
  get<Export>(file: string, name: string): Export;
  afresh(): Loaded;
}

export function finderFor(
  work: Loaded,
  subjects: Record<string, Subject>,
  library: object,
): Finder {
  const found: Record<string, ReturnType<Finder>> = Object.create(null);
  return (name) =>
    (found[name] ??= Object.hasOwn(subjects, name)
      ? work.get(subjects[name].file, name)
      : Reflect.get(library, name));
}

export class Comparison {
  private readonly replays = new Map<Run, Replay>();
  /** The members that ran out of steps, and the one that is running. */
  private readonly endless = new Set<string | undefined>();
  private running?: string;
  private readonly find: Finder;

  constructor(
    readonly recording: Recording,
    private readonly work: Loaded,
    private readonly library: object,
    private readonly uncompared: string[],
  ) {
    this.find = finderFor(work, recording.subjects, library);
  }

  /** Did a member, or any member of a class, run out of steps before? */
  isEndless(name: string): boolean {
    if (this.running) this.endless.add(this.running);
    return [...this.endless].some(
      (member) => member === name || member?.startsWith(`${name}.`),
    );
  }

  /**
   * The shortest run on which a member, or any member of a class, differs.
   * If none of its runs got as far as the member, it is what stopped them.
   */
  shortest(name: string, direction?: Direction): Difference | undefined {
    const isMeant = (member?: string): boolean =>
      member === name || !!member?.startsWith(`${name}.`);
    const { actions, runs, subjects } = this.recording;
    const isAsked = (action: RunAction): boolean =>
      !direction || action.direction === direction;
    const wanted = actions.map(
      (action) =>
        isAsked(action) &&
        (isMeant(action.member) ||
          (action.how === 'new' &&
            action.member !== undefined &&
            subjects[action.name].fields.some((f) => isMeant(f.member)))),
    );
    if (name !== rest && !wanted.includes(true)) {
      throw new Error(`The solution changes no ${name} that can be compared.`);
    }

    let best: Difference | undefined;
    let obstacle: Difference | undefined;
    let isReached = false;
    for (const run of runs) {
      const first = run.steps.findIndex((step) => wanted[step[0]]);
      if (first < 0 || (best && best.actions.length <= first + 1)) continue;
      const { length, differences } = this.replay(run);
      if (length > first) isReached = true;
      else obstacle ??= differences.at(-1);
      for (const each of differences) {
        const { member, actions } = each;
        if (!isMeant(member) || !isAsked(actions[actions.length - 1])) continue;
        if (!best || actions.length < best.actions.length) best = each;
      }
    }
    return best ?? (isReached ? undefined : obstacle);
  }

  /** Most runs agree. Any other is followed closely, on a fresh answer. */
  private replay(run: Run): Replay {
    let replay = this.replays.get(run);
    replay ??= this.agrees(run)
      ? { length: run.steps.length, differences: [] }
      : this.follow(run);
    this.replays.set(run, replay);
    return replay;
  }

  private agrees(run: Run): boolean {
    const { actions, subjects } = this.recording;
    const stage = new Fixture(this.find, subjects, run);
    const { steps } = run;
    let isSame = this.endless.size === 0;
    for (let i = 0; isSame && i < steps.length; i++) {
      const action = actions[steps[i][0]];
      this.running = action.member;
      isSame = action.member
        ? stage.take(action) === steps[i][1]
        : stage.prepare(action);
    }
    this.running = undefined;
    return isSame;
  }

  private follow(run: Run): Replay {
    const { actions, subjects } = this.recording;
    const find = finderFor(this.work.afresh(), subjects, this.library);
    const stage = new Fixture(find, subjects, run);
    const differences: Difference[] = [];
    /** For each object, what the solution's was like at its last action. */
    const earlier: string[] = [];
    /** A field that was wrong from the start counts only when it changes. */
    const bornWrong = new Set<number>();
    let before: Pose[] = [];
    const onReady = (): Pose[] => (before = stage.pieces.map(poseOf));

    for (let index = 0; index < run.steps.length; index++) {
      const action = actions[run.steps[index][0]];
      const seen = run.steps[index][1];
      if (action.member && this.endless.has(action.member)) {
        return { length: index, differences };
      }
      this.running = action.member;
      const mine = stage.take(action, onReady);
      this.running = undefined;
      const isNew = action.how === 'new';
      const on = isNew ? index : (action.on ?? -1);
      const last = earlier[on];
      earlier[on] = seen;
      if (mine === seen) continue;

      const [expected, found] = [seen.split('\n'), mine.split('\n')];
      const fields = stage.objects[on]?.subject.fields ?? [];
      const note = (line: number, member = action.member ?? rest): void => {
        const taken = run.steps.slice(0, index + 1).map(([n]) => actions[n]);
        const where = { run, actions: taken, before, stage };
        differences.push({ ...where, member, line, expected, found });
      };
      if (mine === threw || seen === threw) {
        // An object that cannot be made is the fault of its own short run.
        note(answerLine, action.member ?? '');
        return { length: isNew ? index : index + 1, differences };
      }
      const lines = [piecesLine, boardLine, ...expected.keys()].filter(
        (line, at) =>
          expected[line] !== found[line] &&
          (at < 2 || (line !== piecesLine && line !== boardLine)) &&
          !this.uncompared.includes(fields[line - firstField]?.name) &&
          !(bornWrong.has(line) && last?.split('\n')[line] === expected[line]),
      );
      if (isNew) {
        for (const line of lines) {
          if (line >= firstField) bornWrong.add(line);
          if (action.member) note(line, fields[line - firstField]?.member);
        }
      } else if (lines.length > 0) {
        note(lines[0]);
        return { length: index + 1, differences };
      }
    }
    return { length: run.steps.length, differences };
  }
}
