// Chooses the runs that a solution is recorded on. The solution itself shows
// which boards matter: the cells that it asks about are blocked in turn.
import { Board } from '../../board/Board';
import { Dice } from '../../game/Dice';
import type { Cell, Shift } from '../../pieces/Tetrimino';
import { includes, isInWell, isSamePose, shifted } from '../contract/Pose';
import type { Pose } from '../contract/Pose';
import type { Callable, Plan, Start } from './Plan';
import type { Recorder, Take } from './Recorder';
import { rest } from './Recording';
import type { RunAction, Placing, Setting, Argument } from './Recording';

const most = { objects: 3, arguments: 2, boards: 30, states: 30 };
const walks = { count: 4, length: 20 };
const unset: Setting = { placings: [], blockers: [] };

export function explore(plan: Plan, recorder: Recorder): void {
  const dice = new Dice(1);
  for (const start of plan.starts) {
    if (start.how !== 'new') {
      tryCalls(recorder, [], start);
      continue;
    }
    for (const given of start.cases) {
      const action = actionOf(start, given);
      recorder.keep(unset, [{ ...action, member: start.member ?? rest }]);
    }
    const made = start.cases
      .slice(0, most.objects)
      .map((given) => actionOf({ ...start, member: undefined }, given));
    const changed = start.methods.filter((method) => {
      const isChanged = tryCalls(recorder, [made[0]], method);
      if (isChanged)
        made.slice(1).forEach((m) => tryCalls(recorder, [m], method));
      return isChanged;
    });
    tryCounters(recorder, made[0], start, changed, plan.repeats);
    for (let count = 0; count < walks.count; count++) {
      walk(recorder, made, [...start.methods, ...changed, ...changed], dice);
    }
  }
}

function actionOf(
  callable: Callable,
  given: Argument[],
  on?: number,
): RunAction {
  const { how, name, isVoid, member } = callable;
  return { how, name, given, on, isVoid: isVoid || undefined, member };
}

/** One call, in each direction. Answers whether it runs any changed code. */
function tryCalls(
  recorder: Recorder,
  made: RunAction[],
  callable: Callable,
): boolean {
  let isChanged = false;
  for (const [index, given] of callable.cases.entries()) {
    const actions = [...made, actionOf(callable, given, made[0] && 0)];
    const poses: Pose[] = [];
    for (let turns = 0; turns < 4; turns++) {
      const placings: Placing[] = Array(8).fill([turns]);
      const [turned, ...others] = recorder.try(
        { ...unset, placings },
        actions,
      ).poses;
      if (turned && poses.some((pose) => isSamePose(pose, turned))) break;
      const at = (shift: Shift): Setting => ({
        blockers: [],
        placings: turned
          ? [placing(turns, turned, shift), ...others.map(() => placings[0])]
          : [],
      });
      const open = recorder.keep(at([0, 8]), actions);
      let takes = [open];
      // What the library does by itself needs only a glance.
      const matters = callable.isOwn || open.ranOwnCode;
      if (turned && index < most.arguments && (matters || turns === 0)) {
        const edges = edgesOf(open).map((s) => at([s[0], s[1] + 8]));
        takes = [open, ...edges.map((edge) => recorder.keep(edge, actions))];
      }
      const isDeep = matters || takes.some(({ ranOwnCode }) => ranOwnCode);
      if (turned && index < most.arguments && isDeep)
        block(recorder, open, actions);
      isChanged ||= takes.some((take) => take.actions.at(-1)?.member !== rest);
      if (!turned || !isDeep) break;
      poses.push(turned);
    }
  }
  return isChanged;
}

function placing(turns: number, pose: Pose, shift: Shift): Placing {
  const { direction, cells } = shifted(pose, shift);
  return [turns, `${direction} ${cells.flat().join(' ')}`];
}

/** From touching each wall and the floor, back to where the call just fits. */
function edgesOf({ poses: [{ cells }], asked }: Take): Shift[] {
  const sides: Shift[] = [[-1, 0], [1, 0], [0, 1]]; // prettier-ignore
  return sides.flatMap(([right, down]) => {
    const room = (all: Cell[]): number =>
      Math.min(
        ...all.map(([h, v]) =>
          down ? Board.height - 1 - v : right > 0 ? Board.width - 1 - h : h,
        ),
      );
    const gaps = Math.min(room(cells) - room([...cells, ...asked]), 4);
    return Array.from({ length: gaps > 0 ? gaps + 1 : 0 }, (_, gap): Shift => {
      const far = room(cells) - gap;
      return [right * far, down * far];
    });
  });
}

/** Blocks each cell that it asks about, and then every cell that it does not. */
function block(recorder: Recorder, open: Take, actions: RunAction[]): void {
  const { placings } = open;
  const own = open.poses.flatMap(({ cells }) => cells);
  const outcomes = new Set<string | undefined>();
  const takes = [open];
  for (const { asked, blockers, seen } of takes) {
    // Only a new outcome, such as a kick, leads on to more boards.
    if (outcomes.has(seen.at(-1))) continue;
    outcomes.add(seen.at(-1));
    const known = [...own, ...blockers];
    for (const cell of asked) {
      if (takes.length >= most.boards) break;
      if (!isInWell(cell) || includes(known, cell)) continue;
      known.push(cell);
      takes.push(
        recorder.keep({ placings, blockers: [...blockers, cell] }, actions),
      );
    }
  }
  const blockers: Cell[] = [];
  const needed = [...own, ...open.asked];
  for (const [h, v] of open.poses[0].cells) {
    for (let near = 0; near < 9; near++) {
      const cell: Cell = [h + (near % 3) - 1, v + Math.floor(near / 3) - 1];
      const isKnown = includes(needed, cell) || includes(blockers, cell);
      if (isInWell(cell) && !isKnown) blockers.push(cell);
    }
  }
  recorder.keep({ placings, blockers }, actions);
}

/** Runs that use up or share whatever an object keeps count of. */
function tryCounters(
  recorder: Recorder,
  made: RunAction,
  { methods }: Start,
  changed: Callable[],
  repeats: number,
): void {
  const callsOf = (list: Callable[], on: number): RunAction[] =>
    list.flatMap((each) =>
      each.cases
        .slice(0, most.arguments)
        .map((given) => actionOf(each, given, on)),
    );
  const settingFor = (actions: RunAction[]): Setting => ({
    blockers: [],
    placings: recorder
      .try(unset, actions)
      .poses.map((p) => placing(0, p, [0, 0])),
  });
  const [one, two] = [settingFor([made]), settingFor([made, made])];
  for (const call of callsOf(changed, 0)) {
    recorder.keep(one, [made, ...Array(repeats).fill(call)]);
    const both = Array(3).fill([call, { ...call, on: 1 }]);
    recorder.keep(two, [made, made, ...both.flat()]);
  }

  // Every call is tried in every state, by the shortest way there.
  const own = methods.filter((each) => each.isOwn || changed.includes(each));
  const states = new Set([recorder.try(one, [made]).state]);
  const ways = [[made]];
  let count = 0;
  for (const way of ways) {
    for (const call of callsOf(own, 0)) {
      if (count++ >= most.states) return;
      const { state, actions } = recorder.keep(one, [...way, call]);
      if (states.has(state) || actions.length <= way.length) continue;
      states.add(state);
      ways.push([...way, call]);
    }
  }
}

/** Two objects take random calls, in a well with a ragged stack. */
function walk(
  recorder: Recorder,
  made: RunAction[],
  methods: Callable[],
  dice: Dice,
): void {
  const pick = <Item>(items: Item[]): Item => items[dice.roll(items.length)];
  const usable = methods.filter(({ name }) => name !== 'freeze');
  if (usable.length === 0) return;
  const pair = [pick(made), pick(made)];
  const { poses } = recorder.try(unset, pair);
  const placings = poses.map((pose) => placing(0, pose, [0, 9 + dice.roll(3)]));
  const own = poses.flatMap(({ cells }) => cells);
  const clear = Math.max(0, ...own.map(([, v]) => v)) + 11;
  const blockers: Cell[] = [];
  for (let h = 0; h < Board.width; h++) {
    const top = Math.max(clear + 1, 14 + dice.roll(7));
    if (top < Board.height) blockers.push([h, top]);
  }
  const calls = Array.from({ length: walks.length }, () => {
    const method = pick(usable);
    return actionOf(method, pick(method.cases), dice.roll(2));
  });
  recorder.keep({ placings, blockers }, [...pair, ...calls]);
}
