// The goals of the classes Square and Board.
import type { Board } from '../../../../board/Board';
import type { Square } from '../../../../board/Square';
import type { Cell } from '../../../../pieces/Tetrimino';
import type { CodeName } from '../../judge/fake/messages';
import { floorRow, wellWidth } from './cells';
import type { RunChecks, RunningProject } from './RunningProject';
import { demandError, demandValue, having } from './Unmet';

export const boardChecks: RunChecks = {
  'square-class'(project) {
    const square = having('Square', newSquare(project), 'moveBy');
    const position = (): Cell => [square.hPosition, square.vPosition];
    const made =
      "For a new Square of kind 'T', column 4 and row 7, the position";
    demandValue(made, position(), [4, 7], ['Square']);
    square.moveBy(1, 2);
    const what = 'After moveBy(1, 2) from [4, 7], its position';
    demandValue(what, position(), [5, 9], ['Square', 'moveBy']);
  },

  'square-draws'(project) {
    const calls: unknown[] = [];
    const square = having('Square', newSquare(project), 'draw');
    square.draw({ paint: (...args) => void calls.push(...args.slice(0, 3)) });
    const what = 'For a T in column 4 and row 7, what paint is given';
    demandValue(what, calls, [4, 7, 'T'], ['Square', 'draw']);
  },

  'board-is-free'(project) {
    const board = newBoard(project, 'isFree');
    const free: Cell[] = [
      [0, 0],
      [9, 19],
      [0, -1],
    ];
    const taken: Cell[] = [
      [-1, 0],
      [10, 0],
      [0, 20],
    ];
    for (const cell of free) demandFree('', board, cell, true);
    for (const cell of taken) demandFree('', board, cell, false);
  },

  'square-on-board'(project) {
    const Square = project.get('Square');
    for (const row of [floorRow - 1, floorRow]) {
      const square = new Square(newBoard(project), 'T', 4, row);
      const canFall = having('Square', square, 'canFall').canFall();
      const what = `In row ${row}, canFall()`;
      demandValue(what, canFall, row < floorRow, ['Square', 'canFall']);
    }
  },

  'board-fix'(project) {
    const board = newBoard(project, 'fix', 'isFree');
    board.fix(2, 17, 'T');
    const after = "After fix(2, 17, 'T'), ";
    demandFree(after, board, [2, 17], false);
    const free: Cell[] = [
      [3, 17],
      [2, 16],
      [2, 18],
    ];
    for (const cell of free) demandFree(after, board, cell, true);
    const outside = (): void => board.fix(10, 19, 'T');
    demandError("fix(10, 19, 'T')", outside, ['Board', 'fix']);
  },

  'board-draws'(project) {
    const board = newBoard(project, 'fix', 'draw');
    board.fix(2, 17, 'T');
    const calls: unknown[] = [];
    board.draw({ paint: (...args) => void calls.push(...args.slice(0, 3)) });
    const what = "After fix(2, 17, 'T'), what paint is given";
    demandValue(what, calls, [2, 17, 'T'], ['Board', 'draw']);
  },

  'board-pictures'(project) {
    const rows = ['T.........', '.SS......Z'];
    const board = boardFrom(project, rows);
    demandFree(
      `After fromRows of ${rows.join(' and ')}, `,
      board,
      [0, 18],
      false,
    );
    const picture = board.toRows();
    const about: CodeName = ['Board', 'toRows'];
    demandValue('The number of rows from toRows()', picture.length, 20, about);
    const bottom = ['..........', ...rows];
    demandValue('The end of toRows()', picture.slice(-3), bottom, about);
    const short = (): Board => boardFrom(project, ['T........']);
    demandError('fromRows, given a row of nine,', short, ['Board', 'fromRows']);
  },

  'clear-lines'(project) {
    const [full, nearly] = ['IIIIIIIIII', 'SSSSSSSSS.'];
    const board = boardFrom(project, ['T.........', full, nearly, full, full]);
    const cleared = having('Board', board, 'clearLines').clearLines();
    const about: CodeName = ['Board', 'clearLines'];
    demandValue('With three full rows, clearLines()', cleared, 3, about);
    const bottom = ['..........', 'T.........', nearly];
    demandValue('What is left', board.toRows().slice(-3), bottom, about);
  },

  'board-erase'(project) {
    const board = boardFrom(project, ['T.........', 'TT........']);
    having('Board', board, 'erase').erase(0, 19);
    const bottom = ['T.........', '.T........'];
    const what = 'After erase(0, 19), the bottom of the board';
    demandValue(what, board.toRows().slice(-2), bottom, ['Board', 'erase']);
  },
};

export function newBoard(
  project: RunningProject,
  ...members: (keyof Board)[]
): Board {
  return having('Board', new (project.get('Board'))(), ...members);
}

export function fillRows(board: Board, count: number, bottom = floorRow): void {
  for (let v = bottom; v > bottom - count; v--) {
    for (let h = 0; h < wellWidth; h++) board.fix(h, v, '#');
  }
}

export function hasGapInFloor(board: Board): boolean {
  return board.isFree(0, floorRow) || board.isFree(wellWidth - 1, floorRow);
}

/** A T in column 4 and row 7. From step 5, a square is also given a board. */
function newSquare(project: RunningProject): Square {
  const Square = project.get('Square');
  const early: Square = Reflect.construct(Square, ['T', 4, 7]);
  const isLater = early.vPosition !== 7 && project.has('Board');
  const square = isLater ? new Square(newBoard(project), 'T', 4, 7) : early;
  return having('Square', square, 'hPosition', 'vPosition');
}

function boardFrom(project: RunningProject, rows: string[]): Board {
  const Board = having('Board', project.get('Board'), 'fromRows');
  return having('Board', Board.fromRows(rows), 'toRows');
}

function demandFree(
  after: string,
  board: Board,
  [h, v]: Cell,
  expected: boolean,
): void {
  const what = `${after}isFree(${h}, ${v})`;
  demandValue(what, board.isFree(h, v), expected, ['Board', 'isFree']);
}
