import { Board } from '../../../board/Board';
import type { Square } from '../../../board/Square';
import type { PieceClass, Tetrimino } from '../../../pieces/Tetrimino';
import { box, path, svg, text } from './svg';

const cell = 30;
const panel = 4 * cell + 24;

const moves = [
  ['to the left', 'checkAndMoveToLeft', 'fixedSquareOnLeft', -1, 0],
  ['to the right', 'checkAndMoveToRight', 'fixedSquareOnRight', 1, 0],
  ['down', 'checkAndMoveDown', 'fixedSquareUnder', 0, 1],
] as const;
type Move = (typeof moves)[number];

/** A new piece in each of the directions that it has. */
function poses(Piece: PieceClass): Tetrimino[] {
  const all = [0, 1, 2, 3].map((turns) => {
    const piece = new Piece(new Board());
    for (let turn = 0; turn < turns; turn++) piece.checkAndRotate();
    return piece;
  });
  return all.filter(
    ({ direction }, index) =>
      all.findIndex((piece) => piece.direction === direction) === index,
  );
}

/** Makes the move, notes which squares were asked, and moves back. */
function leadingSquares(piece: Tetrimino, move: Move): Square[] {
  const [, method, question, right, down] = move;
  const asked: Square[] = [];
  for (const square of piece.squares) {
    square[question] = (): boolean => {
      asked.push(square);
      return false;
    };
  }
  piece[method]();
  for (const square of piece.squares) square.moveBy(-right, -down);
  return asked;
}

/** Columns 3 to 6 and rows -1 to 2, where every new piece does its turning. */
function picture(
  piece: Tetrimino,
  left: number,
  top: number,
  move?: Move,
): string[] {
  const lit = move ? leadingSquares(piece, move) : piece.squares;
  const grid = Array.from({ length: 16 }, (_, index) =>
    box('empty', left + (index % 4) * cell, top + (index >> 2) * cell, cell),
  );
  const squares = piece.squares.flatMap((square, index) => {
    const x = left + (square.hPosition - 2.5) * cell;
    const y = top + (square.vPosition + 1.5) * cell;
    const isLit = lit.includes(square);
    return [
      box(isLit ? 'lit' : 'plain', x - 14, y - 14, 28),
      text(isLit ? 'on-lit' : '', x, y + 5, `s${index + 1}`),
      ...(move && isLit ? [arrow(x, y, move)] : []),
    ];
  });
  return [...grid, ...squares];
}

function arrow(x: number, y: number, [, , , right, down]: Move): string {
  const point = (along: number, across: number): string =>
    `${x + right * along + down * across} ${y + down * along + right * across}`;
  return path('arrow', `M${point(17, -6)}L${point(25, 0)}L${point(17, 6)}Z`);
}

export function directionsFigure(Piece: PieceClass): string {
  const pieces = poses(Piece);
  const parts = pieces.flatMap((piece, column) => [
    text('bold', 24 + column * panel + 2 * cell, 26, piece.direction),
    ...picture(piece, 24 + column * panel, 38),
  ]);
  const title = `The squares of ${Piece.name} in each direction`;
  return svg(title, 24 + pieces.length * panel, 38 + panel, parts);
}

export function leadingFigure(Piece: PieceClass): string {
  const pieces = poses(Piece);
  const [left, top] = [110, 38];
  const headings = pieces.map(({ direction }, column) =>
    text('bold', left + column * panel + 2 * cell, 26, `pointing ${direction}`),
  );
  const rows = moves.flatMap((move, row) => [
    text('bold', 52, top + row * panel + 56, 'moving'),
    text('bold', 52, top + row * panel + 74, move[0]),
    ...pieces.flatMap((piece, column) =>
      picture(piece, left + column * panel, top + row * panel, move),
    ),
  ]);
  return svg(
    `The leading squares of ${Piece.name}`,
    left + pieces.length * panel,
    top + moves.length * panel,
    [...headings, ...rows],
  );
}
