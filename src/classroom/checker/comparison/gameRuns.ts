// What a game must be driven through. Its rules are in the library, which has
// no probes, and no random play would clear four lines.
import { actionOf } from './Plan';
import type { Callable, Start } from './Plan';
import type { Argument, RunAction } from './Recording';

/** Long enough for a piece to fall to the floor at level 1, and to lock. */
export const wholeFall = 20_000;
export const tickLengths = [1000, 16, 999, 2500, wholeFall];
export const startingLevels = [3, 7, 9, 15, 25];

export function callsOf({ family }: Start, method: Callable): RunAction[] {
  const calls = method.cases.map((given) => actionOf(method, given));
  return family === 'Game' ? calls.flatMap(gameCalls) : calls;
}

/** A drop is tried with each number of rows to clear, and as things stand. */
function gameCalls(call: RunAction): RunAction[] {
  const isDrop = call.name === 'hardDrop' || call.given[0]?.plain === wholeFall;
  const rows = isDrop ? [1, 2, 3, 4, 0] : [];
  return [...rows.map((board) => ({ ...call, board })), call];
}

export function gameScripts({ methods }: Start): RunAction[][] {
  const call = (name: string, ...given: Argument[]): RunAction[] =>
    methods
      .filter((each) => each.name === name)
      .map((each) => actionOf(each, given));
  const times = (count: number, calls: RunAction[]): RunAction[] =>
    Array(count).fill(calls).flat();
  const clearing = (calls: RunAction[], rows: number[]): RunAction[] =>
    rows.flatMap((board) => calls.map((each) => ({ ...each, board })));
  const [drop, fall] = [call('hardDrop'), call('tick', { plain: wholeFall })];
  const countsPauses = methods.some(
    ({ name, isOwn }) => isOwn && name === 'pause',
  );
  const breaks = times(countsPauses ? 12 : 0, [
    ...call('pause'),
    ...call('resume'),
  ]);
  const everything = methods
    .filter(({ name }) => name !== 'pause' && name !== 'resume')
    .map((method) => actionOf(method, method.cases[0]));
  return [
    // Clears of each size: in a row, and with drops between that clear nothing.
    clearing(drop, [1, 2, 3, 4, 0, 1, 1, 0, 0, 4, 4, 0, 3, 2, 1, 0, 2]),
    // Across the levels, with every move at the end.
    [
      ...clearing(drop, [3, ...Array(12).fill(4), 2, ...Array(12).fill(4)]),
      ...everything,
    ],
    // Gravity locks the piece, and the player moves it in between.
    [
      ...clearing(fall, [1, 2, 0, 4]),
      ...everything,
      ...clearing(drop, [1]),
      ...call('moveLeft'),
      ...call('rotate'),
      ...call('softDrop'),
      ...clearing(drop, [1]),
    ],
    [
      ...times(6, call('moveLeft')),
      ...times(10, call('moveRight')),
      ...times(5, call('rotate')),
      ...times(20, call('softDrop')),
      ...everything,
    ],
    [
      ...call('pause'),
      ...everything,
      ...call('resume'),
      ...everything,
      ...breaks,
    ],
    // To the end of the game, and beyond it.
    [...times(14, drop), ...everything, ...call('pause'), ...call('resume')],
  ];
}
