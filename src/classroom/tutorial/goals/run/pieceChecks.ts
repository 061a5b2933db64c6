// The goals of the pieces, and of their parent as it runs.
import type { Square } from '../../../../board/Square';
import { draw } from '../../../../contract/draw';
import type { Turn } from '../../../../pieces/Direction';
import type { Cell, Shift, Tetrimino } from '../../../../pieces/Tetrimino';
import { newBoard } from './boardChecks';
import { areSameCells, paintedCells } from './cells';
import { PieceTrials } from './PieceTrials';
import { recordCalls } from './RunningProject';
import type { PieceName, RunChecks, RunningProject } from './RunningProject';
import { demand, demandError, demandValue, having, Unmet } from './Unmet';

/** The protected helpers that step 16 names. */
interface TurnHelpers {
  turnAroundIfClear(pivot: Square, turn: Turn): boolean;
  turnIfClear?(direction: string, ...shifts: Shift[]): boolean;
}

const everyDirection = [0, 1, 2, 3];

export const pieceChecks: RunChecks = {
  'i-shape': (project) => trialsOf(project, 'I').checkShape('I'),
  'i-moves': (project) => trialsOf(project, 'I').checkMoves([0]),
  'i-lands': (project) => trialsOf(project, 'I').checkLanding(),
  'i-turns': (project) =>
    trialsOf(project, 'I').checkTurns(project.has('directionAfter')),
  'i-turn-blocked': (project) => trialsOf(project, 'I').checkBlockedTurns(),
  'i-moves-upright': (project) => trialsOf(project, 'I').checkMoves([1, 2, 3]),

  'o-piece'(project) {
    const trials = trialsOf(project, 'O');
    trials.checkShape('O');
    trials.checkNeverTurns();
    trials.checkMoves(everyDirection);
    trials.checkLanding();
  },

  'i-frozen': (project) => trialsOf(project, 'I').checkFrozen(),
  'o-frozen': (project) => trialsOf(project, 'O').checkFrozen(),
  'i-extends': (project) => demandSubclass(project, 'I'),
  'o-extends': (project) => demandSubclass(project, 'O'),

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
      checkPivot(helpersOfI(project, turns), 'clockwise');
      checkPivot(helpersOfI(project, turns), 'anticlockwise');
    }
  },

  'bad-turns-refused'(project) {
    const typo = 'Clockwise' as Turn;
    const directionAfter = project.get('directionAfter');
    demandError("directionAfter('left', 'Clockwise')", () =>
      directionAfter('left', typo),
    );
    const piece = helpersOfI(project, 0);
    if (!piece.turnIfClear) return;
    const threeShifts = new Array<Shift>(3).fill([0, 0]);
    demandError(
      'turnIfClear, given three shifts,',
      () => piece.turnIfClear?.('up', ...threeShifts),
      ['Tetrimino', 'turnIfClear'],
    );
  },

  'list-of-pieces': (project) => demandListed(project, 'I', 'O'),

  't-shape'(project) {
    demandSubclass(project, 'T');
    trialsOf(project, 'T').checkShape('T');
  },
  't-moves': (project) => trialsOf(project, 'T').checkMoves(everyDirection),
  't-turns': (project) => checkTurning(project, 'T'),
  't-listed': (project) => demandListed(project, 'T'),

  'j-moves': (project) => checkMoving(project, 'J'),
  'j-turns': (project) => checkTurning(project, 'J'),
  'l-moves': (project) => checkMoving(project, 'L'),
  'l-turns': (project) => checkTurning(project, 'L'),
  'j-l-listed': (project) => demandListed(project, 'J', 'L'),

  's-moves': (project) => checkMoving(project, 'S'),
  's-turns': (project) => checkTurning(project, 'S'),
  'z-moves': (project) => checkMoving(project, 'Z'),
  'z-turns': (project) => checkTurning(project, 'Z'),
  's-z-listed': (project) => demandListed(project, 'S', 'Z'),
};

function trialsOf(project: RunningProject, name: PieceName): PieceTrials {
  return new PieceTrials(project, name, project.get(name));
}

function demandSubclass(project: RunningProject, name: PieceName): void {
  const piece = new (project.get(name))(newBoard(project));
  demand(
    piece instanceof project.get('Tetrimino'),
    `${name} does not extend Tetrimino.`,
    [name],
  );
}

function demandListed(project: RunningProject, ...names: PieceName[]): void {
  for (const name of names) {
    const isListed = project.get('classicPieces').includes(project.get(name));
    demand(isListed, `${name} is not in classicPieces.`);
  }
}

function checkMoving(project: RunningProject, name: PieceName): void {
  demandSubclass(project, name);
  trialsOf(project, name).checkShape(name);
  trialsOf(project, name).checkMoves(everyDirection);
}

function checkTurning(project: RunningProject, name: PieceName): void {
  trialsOf(project, name).checkTurns();
  trialsOf(project, name).checkBlockedTurns('clockwise');
  trialsOf(project, name).checkBlockedTurns('anticlockwise');
}

function helpersOfI(
  project: RunningProject,
  turns: number,
): Omit<Tetrimino, never> & TurnHelpers {
  return Object(trialsOf(project, 'I').setUp(turns).piece);
}

/** Turns the I once, to see which square it turns about. */
function pivotOf(piece: ReturnType<typeof helpersOfI>): Square {
  const calls = recordCalls(piece, 'turnAroundIfClear');
  piece.checkAndRotate('clockwise');
  const about: [string, string] = ['I', 'checkAndRotate'];
  demand(calls[0], 'I does not call turnAroundIfClear yet.', about);
  const pivot = Object(calls[0][0]);
  const message = 'The first argument of turnAroundIfClear should be a Square.';
  demand('hPosition' in pivot, message, about);
  return pivot;
}

function checkPivot(piece: ReturnType<typeof helpersOfI>, turn: Turn): void {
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
