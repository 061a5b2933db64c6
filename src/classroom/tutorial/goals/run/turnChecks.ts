// The goals of Tetrimino's helpers for turning.
import type { Square } from '../../../../board/Square';
import { draw } from '../../../../contract/draw';
import type { Turn } from '../../../../pieces/Direction';
import type { Cell, Tetrimino } from '../../../../pieces/Tetrimino';
import type { CodeName } from '../../judge/fake/messages';
import { areSameCells, paintedCells } from './cells';
import { PieceTrials } from './PieceTrials';
import { recordCalls } from './RunningProject';
import type { RunChecks, RunningProject } from './RunningProject';
import {
  demand,
  demandError,
  demandValue,
  having,
  throwsOwnError,
  Unmet,
} from './Unmet';

/** A piece, with the protected helper that step 16 names. */
type OpenPiece = Omit<Tetrimino, never> & {
  turnAroundIfClear(pivot: Square, turn: Turn): boolean;
};

export const turnChecks: RunChecks = {
  'turn-around-pivot'(project) {
    const directionAfter = project.get('directionAfter');
    const clockwise = ['left', 'up', 'right', 'down'] as const;
    clockwise.forEach((from, index) => {
      const next = clockwise[(index + 1) % 4];
      const forward = `directionAfter('${from}', 'clockwise')`;
      demandValue(forward, directionAfter(from, 'clockwise'), next);
      const back = `directionAfter('${next}', 'anticlockwise')`;
      demandValue(back, directionAfter(next, 'anticlockwise'), from);
    });
    for (const turns of [0, 1]) {
      checkPivot(turnedI(project, turns), 'clockwise');
      checkPivot(turnedI(project, turns), 'anticlockwise');
    }
  },

  'bad-turns-refused'(project) {
    const typo = 'Clockwise' as Turn;
    const directionAfter = project.get('directionAfter');
    demandError("directionAfter('left', 'Clockwise')", () =>
      directionAfter('left', typo),
    );
    checkThreeShifts(project);
  },
};

function turnedI(project: RunningProject, turns: number): OpenPiece {
  const trials = new PieceTrials(project, 'I', project.get('I'));
  return Object(trials.setUp(turns).piece);
}

/**
 * The helper's name is the reader's, so this watches a turn to see which
 * methods are given its four shifts, and then gives those three.
 */
function checkThreeShifts(project: RunningProject): void {
  const piece = Object(turnedI(project, 0));
  const names = Object.getOwnPropertyNames(project.get('Tetrimino').prototype);
  const recorded = [...names, ...Object.keys(piece)]
    .filter((name) => name !== 'constructor')
    .map((name) => ({ name, calls: recordCalls(piece, name) }));
  const before = paintedCells(piece);
  piece.checkAndRotate('clockwise');
  const shifts = paintedCells(piece).map(([h, v], at) => [
    h - before[at][0],
    v - before[at][1],
  ]);
  const areShifts = (list: unknown): list is unknown[] =>
    Array.isArray(list) &&
    list.length === 4 &&
    String(list.map((item) => Object.values(Object(item)))) === String(shifts);

  const fresh = Object(turnedI(project, 0));
  const shortCalls = recorded.flatMap(({ name, calls: [args = []] }) => {
    // Four named parameters are counted by the compiler.
    const isRest = areShifts(args.slice(-4)) && fresh[name].length < 4;
    if (isRest) return { name, args: args.slice(0, -1) };
    if (!args.some(areShifts)) return [];
    return { name, args: args.map((it) => (areShifts(it) ? it.slice(1) : it)) };
  });
  if (shortCalls.length === 0) return;
  const isRefused = shortCalls.some(({ name, args }) =>
    throwsOwnError(() => fresh[name](...args)),
  );
  const [{ name }] = shortCalls;
  const message = `${name}, given three shifts, should throw an error of its own.`;
  demand(isRefused, message, ['Tetrimino', name]);
}

/** Turns the I once, to see which square it turns about. */
function pivotOf(piece: OpenPiece): Square {
  const calls = recordCalls(piece, 'turnAroundIfClear');
  piece.checkAndRotate('clockwise');
  const about: CodeName = ['I', 'checkAndRotate'];
  demand(calls[0], 'I does not call turnAroundIfClear yet.', about);
  const pivot = Object(calls[0][0]);
  const message = 'The first argument of turnAroundIfClear should be a Square.';
  demand('hPosition' in pivot, message, about);
  return pivot;
}

function checkPivot(piece: OpenPiece, turn: Turn): void {
  having('Tetrimino', piece, 'turnAroundIfClear');
  const pivot = pivotOf(piece);
  const { hPosition: h, vPosition: v } = pivot;
  const sign = turn === 'clockwise' ? 1 : -1;
  const before = paintedCells(piece);
  const expected = before.map(([x, y]): Cell => [
    h - sign * (y - v),
    v + sign * (x - h),
  ]);
  piece.turnAroundIfClear(pivot, turn);
  const yours = paintedCells(piece);
  if (areSameCells(yours, expected)) return;
  throw new Unmet(
    `turnAroundIfClear(pivot, '${turn}') should swing an I round that square.`,
    ['Tetrimino', 'turnAroundIfClear'],
    draw({ before, expected, yours }),
  );
}
