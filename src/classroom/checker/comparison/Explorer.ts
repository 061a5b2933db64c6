// Chooses the runs that a solution is recorded on. The solution itself shows
// which boards matter: the cells that it asks about are blocked in turn.
import { Board } from '../../../board/Board';
import { Dice } from '../../../game/Dice';
import type { Cell, Shift } from '../../../pieces/Tetrimino';
import {
  includes,
  isInWell,
  isSamePose,
  shifted,
} from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { crowdFor, placesFor, stack } from './boards';
import type { Callable, Plan, Start } from './Plan';
import type { Recorder, SolutionRun } from './Recorder';
import { rest } from './Recording';
import type { Argument, Placing, RunAction, Setting } from './Recording';

// Each run costs time in every verdict, and a piece has many for each call.
const most = { pieces: 3, objects: 12, arguments: 2, states: 20 };
const mostBoards = { changed: 30, rest: 6 };
const walks = { count: 2, length: 24 };
const middleRow = 8;
const unset: Setting = { placings: [], blockers: [] };

export class Explorer {
  private readonly dice = new Dice(1);

  constructor(
    private readonly plan: Plan,
    private readonly recorder: Recorder,
  ) {}

  explore(): void {
    for (const start of this.plan.starts) {
      if (start.how === 'new') this.tryClass(start);
      else this.tryCalls([], start);
    }
  }

  private tryClass(start: Start): void {
    const { recorder } = this;
    const member = start.member ?? rest;
    const all = start.cases.map((given) => actionOf(start, given));
    for (const each of all) recorder.keep(unset, [{ ...each, member }]);
    const three = recorder.keep(unset, Array(3).fill({ ...all[0], member }));
    const made = all
      .slice(0, three.poses.length > 0 ? most.pieces : most.objects)
      .map((each) => ({ ...each, member: undefined }));

    // A class that is given, and that the task leaves alone, needs less care.
    const isGiven = !Object.keys(this.plan.changed).some((each) =>
      each.startsWith(`${start.name}.`),
    );
    // To one that only passes calls on to a piece, all directions are alike.
    const isWrapper = !this.plan.readsPose && made[0].given.some((g) => g.make);
    const rank = isWrapper ? 2 : isGiven ? 1 : 0;
    const changed = start.methods.filter((method) =>
      this.tryCalls([made[0]], method, rank),
    );
    for (const other of made.slice(1)) {
      for (const method of changed) this.tryCalls([other], method, 2);
    }
    const own = start.methods.filter((m) => m.isOwn || changed.includes(m));
    for (const method of changed) this.tryCounters(made[0], callsOf([method]));
    this.tryStates(made[0], callsOf(own));
    for (let count = 0; count < walks.count; count++) {
      this.walk(made, [...start.methods, ...changed, ...changed]);
    }
  }

  /** One call at a time. Answers whether it runs any changed code. */
  private tryCalls(made: RunAction[], callable: Callable, rank = 0): boolean {
    const takes = callable.cases.flatMap((given, index) =>
      this.tryCall(
        [...made, actionOf(callable, given, made[0] && 0)],
        callable.isOwn,
        rank + index,
      ),
    );
    return takes.some(isOfChange);
  }

  /**
   * In each direction. The lower its `rank`, the more boards it is tried on:
   * 0 is the first object with the first arguments.
   */
  private tryCall(
    actions: RunAction[],
    isOwn: boolean,
    rank: number,
  ): SolutionRun[] {
    const { recorder } = this;
    const takes: SolutionRun[] = [];
    const tried: Pose[] = [];
    for (let turns = 0; turns < 4; turns++) {
      const placings: Placing[] = Array(8).fill([turns]);
      const { poses } = recorder.try({ ...unset, placings }, actions);
      if (poses.length === 0) return this.tryStacks(actions);
      if (tried.some((pose) => isSamePose(pose, poses[0]))) break;
      tried.push(poses[0]);

      // Any other pieces stand below the first and above it, by turns.
      const at = ([right, down]: Shift): Setting => ({
        blockers: [],
        placings: poses.map(
          (pose, i) =>
          placing(turns, pose, i ? [0, i % 2 ? 13 : 3] : [right, middleRow + down]), // prettier-ignore
        ),
      });
      const open = recorder.keep(at([0, 0]), actions);
      takes.push(open);
      const isChanged = takes.some(isOfChange);
      const isThorough = isChanged
        ? rank < 2 || (rank === 2 && turns === 1)
        : rank === 0;
      if (isThorough && (isChanged || turns === 0)) {
        const places = placesFor(open, isChanged && this.plan.readsPositions);
        takes.push(...places.map((s) => recorder.keep(at(s), actions)));
      }
      // What the library does by itself needs only a glance.
      if (!isOwn && !takes.some(({ ranOwnCode }) => ranOwnCode)) break;
      const usesBoard = open.asked.length > 0 || open.changedBoard;
      if (isThorough && (usesBoard || turns === 0)) this.block(open, actions);
    }
    return takes;
  }

  /** With no piece to go by, a board is tried empty and with a stack. */
  private tryStacks(actions: RunAction[]): SolutionRun[] {
    const plain = this.recorder.keep(unset, actions);
    const hasBoard = JSON.stringify(actions).includes('"tool":"board"');
    const isOwn = plain.ranOwnCode || actions.length === 1;
    const stacks = (hasBoard && isOwn ? [0, 1, 2, 4] : []).map((fullRows) =>
      this.recorder.keep(
        { ...unset, blockers: stack(fullRows, this.dice) },
        actions,
      ),
    );
    return [plain, ...stacks];
  }

  /** Blocks each cell that it asks about, and then every cell that it does not. */
  private block(open: SolutionRun, actions: RunAction[]): void {
    const keep = (blockers: Cell[]): SolutionRun =>
      this.recorder.keep({ placings: open.placings, blockers }, actions);
    const outcomes = new Set([open.seen.at(-1)]);
    const known = open.poses.flatMap(({ cells }) => cells);
    const takes = [open];
    let left = isOfChange(open) ? mostBoards.changed : mostBoards.rest;
    for (const { asked, blockers } of takes) {
      for (const cell of asked) {
        if (!isInWell(cell) || includes(known, cell) || left-- <= 0) continue;
        known.push(cell);
        const take = keep([...blockers, cell]);
        // Only a new outcome, such as a kick, leads on to more boards.
        if (!outcomes.has(take.seen.at(-1))) takes.push(take);
        outcomes.add(take.seen.at(-1));
      }
    }
    keep(crowdFor(open));
  }

  /** Runs that use up, waste or share whatever an object keeps count of. */
  private tryCounters(made: RunAction, calls: RunAction[]): void {
    const { recorder, plan } = this;
    const [call] = calls;
    const many: RunAction[] = Array(plan.repeats).fill(call);
    const other = { ...call, on: 1 };
    const one = this.settingFor([made]);
    const { asked, poses, state } = recorder.try(one, [made, call]);
    const isCounting = state !== recorder.try(one, [made]).state;
    for (const each of calls.slice(isCounting ? 0 : 1)) {
      recorder.keep(one, [made, ...Array(plan.repeats).fill(each)]);
    }
    const two = [made, made, call, other, ...many, other];
    recorder.keep(this.settingFor([made, made]), two);

    const own = poses.flatMap(({ cells }) => cells);
    const blockers = asked.filter((c) => isInWell(c) && !includes(own, c));
    if (blockers.length === 0) return;
    const refused = [made, call, { ...call, clearsBoard: true }, ...many];
    recorder.keep({ ...one, blockers }, refused);
  }

  /** Every call is tried in every state, by the shortest way there. */
  private tryStates(made: RunAction, calls: RunAction[]): void {
    const { recorder } = this;
    const setting = this.settingFor([made]);
    const states = new Set([recorder.try(setting, [made]).state]);
    const ways = [[made]];
    let count = 0;
    for (const way of ways) {
      for (const call of calls) {
        if (count++ >= most.states) return;
        const { state, actions } = recorder.keep(setting, [...way, call]);
        if (states.has(state) || actions.length <= way.length) continue;
        states.add(state);
        ways.push([...way, call]);
      }
    }
  }

  /** Two objects take random calls, in a well with a ragged stack. */
  private walk(made: RunAction[], methods: Callable[]): void {
    const { recorder, dice } = this;
    const pick = <Item>(items: Item[]): Item => items[dice.roll(items.length)];
    const usable = methods.filter(({ name }) => name !== 'freeze');
    if (usable.length === 0) return;
    const pair = [pick(made), pick(made)];
    const { poses } = recorder.try(unset, pair);
    const placings = poses.map((p) => placing(0, p, [0, 9 + dice.roll(3)]));
    const rows = poses.flatMap(({ cells }) => cells.map(([, v]) => v));
    const highest = Math.max(0, ...rows) + 12;
    const blockers: Cell[] = [];
    for (let h = 0; h < Board.width; h++) {
      const top = Math.max(highest, 14 + dice.roll(7));
      if (top < Board.height) blockers.push([h, top]);
    }
    const calls = Array.from({ length: walks.length }, () => {
      const method = pick(usable);
      return actionOf(method, pick(method.cases), dice.roll(2));
    });
    recorder.keep({ placings, blockers }, [...pair, ...calls]);
  }

  /** An answer's new pieces start where the solution's do. */
  private settingFor(made: RunAction[]): Setting {
    const { poses } = this.recorder.try(unset, made);
    return { ...unset, placings: poses.map((p) => placing(0, p, [0, 0])) };
  }
}

function actionOf(each: Callable, given: Argument[], on?: number): RunAction {
  const { how, name, isVoid, member } = each;
  return { how, name, given, on, isVoid: isVoid || undefined, member };
}

function callsOf(methods: Callable[]): RunAction[] {
  return methods.flatMap((each) =>
    each.cases.slice(0, most.arguments).map((g) => actionOf(each, g, 0)),
  );
}

function isOfChange({ actions }: SolutionRun): boolean {
  return (actions.at(-1)?.member ?? rest) !== rest;
}

function placing(turns: number, pose: Pose, shift: Shift): Placing {
  const { direction, cells } = shifted(pose, shift);
  return [turns, `${direction} ${cells.flat().join(' ')}`];
}
