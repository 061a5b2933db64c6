// The goals of the pieces whose shape is data.
import type { Board } from '../../../../board/Board';
import type { Cell, PieceClass } from '../../../../pieces/Tetrimino';
import { newBoard } from './boardChecks';
import { areSameCells, letterOf, paintedCells, pieceLetters } from './cells';
import { PieceTrials } from './PieceTrials';
import type { RunChecks, RunningProject } from './RunningProject';
import { demand, demandError, demandValue } from './Unmet';

const gridOfJ = [0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0];

export const gridChecks: RunChecks = {
  'filled-cells'(project) {
    const cells = project.get('filledCells')([0, 1, 1, 0], [3, 5]);
    const expected: Cell[] = [
      [4, 5],
      [3, 6],
    ];
    if (Array.isArray(cells) && areSameCells(cells, expected)) return;
    demandValue('filledCells([0, 1, 1, 0], [3, 5])', cells, expected);
  },

  'turned-cell'(project) {
    const ends = [
      ['clockwise', [3, 1]],
      ['anticlockwise', [0, 2]],
    ] as const;
    for (const [turn, expected] of ends) {
      const cell = project.get('turned')([1, 0], 4, turn);
      demandValue(`turned([1, 0], 4, '${turn}')`, cell, expected);
    }
  },

  'matrix-piece'(project) {
    const Piece = matrixPiece(project, gridOfJ);
    demand(
      new Piece(newBoard(project)) instanceof project.get('Tetrimino'),
      'MatrixTetrimino does not extend Tetrimino.',
      ['MatrixTetrimino'],
    );
    const trials = new PieceTrials(project, 'MatrixTetrimino', Piece);
    trials.checkShape('J');
    trials.checkMoves([0, 1]);
    trials.checkTurns();
    trials.checkBlockedTurns();
    trials.checkFrozen();
    const TooBig = matrixPiece(project, [1, ...gridOfJ.slice(1)]);
    const make = (): unknown => new TooBig(newBoard(project));
    demandError('A grid with five ones', make, ['MatrixTetrimino']);
  },

  'seven-shapes'(project) {
    const letters = project
      .get('shapes')
      .map((Piece) => letterOf(paintedCells(new Piece(newBoard(project)))));
    const missing = pieceLetters.find((letter) => !letters.includes(letter));
    demand(!missing, `No piece in shapes has the shape of ${missing}.`);
  },
};

function matrixPiece(project: RunningProject, grid: number[]): PieceClass {
  return class extends project.get('MatrixTetrimino') {
    constructor(board: Board) {
      super(board, 'J', grid);
    }
  };
}
