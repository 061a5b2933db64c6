import type { Board } from '../../../../board/Board';
import { draw } from '../../../../contract/draw';
import type { Panel } from '../../../../contract/Failure';
import type { Turn } from '../../../../pieces/Direction';
import type { Cell, PieceClass, Tetrimino } from '../../../../pieces/Tetrimino';
import { newBoard } from './boardChecks';
import {
  areSameCells,
  boundsOf,
  cellsAround,
  cellsNotIn,
  cellsOfLetter,
  landedCells,
  letterOf,
  outlineOf,
  paintedCells,
  rotatedCells,
  shiftedCells,
} from './cells';
import type { PieceName, RunningProject } from './RunningProject';
import { demand, demandValue, having, Unmet, withoutNumbers } from './Unmet';

const moves = [
  ['checkAndMoveToLeft', -1, 0],
  ['checkAndMoveToRight', 1, 0],
  ['checkAndMoveDown', 0, 1],
] as const;

type Method = (typeof moves)[number][0] | 'checkAndRotate';

/** What one call of a piece's method did. */
interface Attempt {
  board: Board;
  piece: Tetrimino;
  method: Method;
  turn?: Turn;
  direction: unknown;
  blockers: Cell[];
  before: Cell[];
  after: Cell[];
  result: unknown;
}

/**
 * Tries a reader's piece on the reader's board. It knows a piece only by what
 * it paints, so its fields, its pivot and its helpers are free. The shipped
 * checkPiece needs the finished Tetrimino, which is many steps away.
 */
export class PieceTrials {
  constructor(
    private readonly project: RunningProject,
    private readonly name: string,
    private readonly Piece: PieceClass,
  ) {}

  checkShape(letter: PieceName): void {
    const yours = paintedCells(this.newPiece(newBoard(this.project)));
    if (letterOf(yours) === letter) return;
    const { left, top } = boundsOf(yours.length > 0 ? yours : [[3, 0]]);
    const expected = shiftedCells(cellsOfLetter(letter), left, top);
    throw new Unmet(
      `A new ${this.name} does not draw the shape of the letter ${letter}.`,
      [this.name, 'constructor'],
      draw({ expected, yours }),
    );
  }

  /** After each of these numbers of turns. */
  checkMoves(turnCounts: number[]): void {
    const first = this.cellsAfter(0);
    for (const turns of turnCounts) {
      const before = this.cellsAfter(turns);
      // If a turn breaks the piece, the goal about turning says so.
      if (letterOf(before) !== letterOf(first)) continue;
      for (const [method, right, down] of moves) {
        const target = shiftedCells(before, right, down);
        for (const blockers of [[], cellsAround([...before, ...target])]) {
          const free = this.attempt(turns, method, blockers);
          this.demandResult(free, target, true, 'has room, and should move');
        }
        for (const cell of cellsNotIn(target, before)) {
          const blocked = this.attempt(turns, method, [cell]);
          const why = 'has no room, and should stay where it is';
          this.demandResult(blocked, before, false, why);
        }
      }
    }
  }

  /** Until step 16, nothing turns anticlockwise. */
  checkTurns(isBothWays = true): void {
    const ways: Turn[] = ['clockwise'];
    if (isBothWays) ways.push('anticlockwise');
    for (let turns = 0; turns < 4; turns++) {
      for (const turn of ways) {
        const free = this.attempt(turns, 'checkAndRotate', [], turn);
        const turned = rotatedCells(free.before, turn === 'clockwise' ? 1 : 3);
        const why = 'should make a quarter turn';
        if (outlineOf(free.after) !== outlineOf(turned)) {
          // The pivot is the reader's, so only the shape is known.
          const { before, after: yours } = free;
          const panels = draw({ before, 'expected shape': turned, yours });
          throw this.unmet(free, `${why}.`, panels.map(withoutNumbers));
        }
        this.demandResult(free, free.after, true, why);
      }
    }
    for (let turns = 1; isBothWays && turns <= 4; turns++) {
      const back = this.attempt(turns, 'checkAndRotate', [], 'anticlockwise');
      const expected = this.cellsAfter(turns - 1);
      this.demandResult(back, expected, true, 'should undo the last turn');
    }
    const fourth = this.attempt(3, 'checkAndRotate', [], 'clockwise');
    const why = 'is the fourth turn, and should end where the first began';
    this.demandResult(fourth, this.cellsAfter(0), true, why);
  }

  checkBlockedTurns(turn: Turn = 'clockwise'): void {
    for (let turns = 0; turns < 4; turns++) {
      const { before, after } = this.attempt(turns, 'checkAndRotate', [], turn);
      for (const cell of cellsNotIn(after, before)) {
        const blocked = this.attempt(turns, 'checkAndRotate', [cell], turn);
        // It may also turn a little to one side, where there is room.
        const isClear = cellsNotIn([cell], blocked.after).length > 0;
        const isWhole = outlineOf(blocked.after) === outlineOf(after);
        if (blocked.result === true && isClear && isWhole) continue;
        const why = 'has no room to turn, so no square should move';
        this.demandResult(blocked, before, false, why);
        this.checkTurnAfterRefusal(blocked, after);
      }
    }
  }

  checkNeverTurns(): void {
    const tried = this.attempt(0, 'checkAndRotate', []);
    if (areSameCells(tried.after, tried.before)) return;
    this.demandResult(tried, tried.before, false, 'should leave it as it is');
  }

  checkLanding(): void {
    const { name } = this;
    const board = newBoard(this.project, 'isFree');
    const piece = having(name, this.newPiece(board), 'fall', 'active');
    const floor = landedCells(paintedCells(piece));
    while (!areSameCells(paintedCells(piece), floor)) {
      const before = paintedCells(piece);
      piece.fall();
      const expected = shiftedCells(before, 0, 1);
      const yours = paintedCells(piece);
      if (areSameCells(yours, expected)) continue;
      const message = `${name}.fall() should move it down one row.`;
      throw new Unmet(
        message,
        [name, 'fall'],
        draw({ before, expected, yours }),
      );
    }
    piece.fall();
    const what = 'After fall() on the floor, active';
    demandValue(what, piece.active, false, [name, 'fall']);
    demand(
      floor.every((cell) => !board.isFree(...cell)),
      'It has landed, but the board says that its cells are free.',
      [name, 'freeze'],
    );
    let isFixedAgain = false;
    board.fix = () => void (isFixedAgain = true);
    piece.fall();
    const twice = 'It had frozen, and another fall() fixed its squares again.';
    demand(!isFixedAgain, twice, [name, 'freeze']);
  }

  checkFrozen(): void {
    const methods = [...moves.map(([method]) => method), 'checkAndRotate'];
    for (const method of [...methods, 'canFall'] as (Method | 'canFall')[]) {
      const { board, piece } = this.setUp(0);
      // As when its row has been cleared. Its own squares would stop it.
      board.fix = () => {};
      having(this.name, piece, 'freeze', method).freeze();
      const before = paintedCells(piece);
      const result = piece[method]();
      const yours = paintedCells(piece);
      if (result === false && areSameCells(yours, before)) continue;
      throw new Unmet(
        `After freeze(), ${this.name}.${method}() should return false and ` +
          `change nothing. It returned ${result}.`,
        [this.name, method],
        draw({ before, yours }),
      );
    }
  }

  /** In the middle of an empty well, and turned clockwise so many times. */
  setUp(turns: number): { board: Board; piece: Tetrimino } {
    const board = newBoard(this.project, 'fix');
    const piece = this.newPiece(board);
    const { left } = boundsOf(paintedCells(piece));
    for (let row = 0; row < 5; row++) piece.fall?.();
    for (let h = left; h < 3; h++) piece.checkAndMoveToRight?.();
    for (let h = left; h > 3; h--) piece.checkAndMoveToLeft?.();
    for (let turn = 0; turn < turns; turn++) {
      having(this.name, piece, 'checkAndRotate').checkAndRotate('clockwise');
    }
    return { board, piece };
  }

  /** A refused turn must also leave alone the fields that are not painted. */
  private checkTurnAfterRefusal(refused: Attempt, expected: Cell[]): void {
    const { board, piece, blockers, before, turn } = refused;
    for (const cell of blockers) board.erase?.(...cell);
    // If erase is broken, its own goal says so.
    if (!blockers.every((cell) => board.isFree(...cell))) return;
    piece.checkAndRotate(turn);
    const yours = paintedCells(piece);
    if (areSameCells(yours, expected)) return;
    throw this.unmet(
      refused,
      'had no room, and returned false. Then it had room, and its next turn ' +
        'went wrong. Does it change a field even when it does not turn?',
      draw({ before, expected, yours }),
    );
  }

  private newPiece(board: Board): Tetrimino {
    return having(this.name, new this.Piece(board), 'draw');
  }

  private cellsAfter(turns: number): Cell[] {
    return paintedCells(this.setUp(turns).piece);
  }

  private attempt(
    turns: number,
    method: Method,
    blockers: Cell[],
    turn?: Turn,
  ): Attempt {
    const { board, piece } = this.setUp(turns);
    for (const cell of blockers) board.fix(...cell, '#');
    const { direction } = having(this.name, piece, method);
    const before = paintedCells(piece);
    const result =
      method === 'checkAndRotate'
        ? piece.checkAndRotate(turn ?? 'clockwise')
        : piece[method]();
    const after = paintedCells(piece);
    return {
      board,
      piece,
      method,
      turn,
      direction,
      blockers,
      before,
      after,
      result,
    };
  }

  private demandResult(
    attempt: Attempt,
    expected: Cell[],
    expectedResult: boolean,
    why: string,
  ): void {
    const { blockers, before, after, result } = attempt;
    const isInPlace = areSameCells(after, expected);
    if (isInPlace && result === expectedResult) return;
    const returned = ` It should return ${expectedResult}, and returned ${result}.`;
    throw this.unmet(
      attempt,
      `${why}.${isInPlace ? returned : ''}`,
      draw({ before, expected, yours: after }, blockers),
    );
  }

  private unmet(attempt: Attempt, why: string, picture: Panel[]): Unmet {
    const { method, turn, direction } = attempt;
    const argument = turn === 'anticlockwise' ? `'${turn}'` : '';
    const pointing = direction ? `, pointing ${direction},` : '';
    const call = `${this.name}.${method}(${argument})${pointing}`;
    return new Unmet(`${call} ${why}`, [this.name, method], picture);
  }
}
