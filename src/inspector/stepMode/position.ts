import type { FixedCell } from '../../board/Board';
import type { Square } from '../../board/Square';
import type { Game } from '../../game/Game';
import type { Tetrimino } from '../../pieces/Tetrimino';
import { quote } from '../../ui/session/address';
import { MatrixTetrimino } from '../../variants/MatrixTetrimino';
import { ModernGame } from '../../variants/ModernGame';
import type { PieceClasses } from './PieceClasses';
import { callOf } from './keys';
import { cellsIn, fullRowCells, refill, rowsText } from './rows';

// prettier-ignore
export const positionParts = [
  'piece', 'calls', 'direction', 'at', 'state', 'next', 'held', 'score',
  'lines', 'rows', 'blockers', 'key', 'stop', 'step', 'ask',
] as const;

/** A step-mode set-up, as the parts of an address. */
export type Position = Partial<Record<(typeof positionParts)[number], string>>;

/** A student's rules may take the score below zero. */
const numbers = [
  ['score', /^-?\d{1,9}$/],
  ['lines', /^\d{1,9}$/],
] as const;

type Warn = (message: string) => void;

export function positionOf(game: Game, pieceClasses: PieceClasses): Position {
  const { current, score, lines } = game;
  const { hPosition, vPosition } = anchorOf(current);
  const modern = game instanceof ModernGame ? game : undefined;
  const state = [
    !current.active && 'frozen',
    game.status === 'over' && 'over',
    modern?.canHold === false && 'swapped',
  ];
  return {
    piece: pieceClasses.nameOf(current),
    direction: current.direction,
    at: `${hPosition},${vPosition}`,
    state: state.filter(Boolean).join(),
    next: game.next.map((piece) => pieceClasses.nameOf(piece)).join(),
    held: modern?.held ? pieceClasses.nameOf(modern.held) : '',
    score: String(score || ''),
    lines: String(lines || ''),
    rows: rowsText(game.board.fixedCells()),
  };
}

/** The square that `at` places: s1, or a grid's first in reading order. */
function anchorOf(piece: Tetrimino): Square {
  if (!(piece instanceof MatrixTetrimino)) return piece.s1;
  return [...piece.squares].sort(
    (a, b) => a.vPosition - b.vPosition || a.hPosition - b.hPosition,
  )[0];
}

/** Sets a game up. What makes no sense is left out, with a warning. */
export function restore(
  game: Game,
  position: Position,
  pieceClasses: PieceClasses,
  warn: Warn,
): void {
  const make = (name: string): Tetrimino | undefined => {
    const Piece = pieceClasses.classes.get(name);
    if (Piece) return new Piece(game.board);
    warn(`There is no piece ${quote(name)} here, so another is used.`);
  };
  const state = position.state?.split(',') ?? [];
  if (position.piece !== undefined) {
    game.current = make(position.piece) ?? game.current;
  }

  const next = position.next?.split(',') ?? [];
  next.slice(0, game.next.length).forEach((name, index) => {
    game.next[index] = make(name) ?? game.next[index];
  });
  if (game instanceof ModernGame) {
    game.held = (position.held && make(position.held)) || null;
    game.canHold = !state.includes('swapped');
  }
  for (const [name, pattern] of numbers) {
    const text = position[name] ?? '0';
    if (pattern.test(text)) game[name] = Number(text);
    else warn(`${quote(text)} is not a whole number, so ${name} is 0.`);
  }

  // Last, because its calls may score, or bring in the next piece.
  place(game, position, warn);
  if (state.includes('frozen')) game.current.active = false;
  if (state.includes('over')) game.status = 'over';
}

function place(game: Game, position: Position, warn: Warn): void {
  const { calls, direction, at, rows = '', blockers, state } = position;
  const { board, current: piece } = game;
  let stack: FixedCell[] = [];
  try {
    stack = cellsIn(rows);
  } catch {
    warn('Each of the rows must be 10 cells wide, so the well is empty.');
  }

  // The piece moves and turns itself, so that all its fields agree.
  refill(board, calls ? stack : []);
  if (calls) makeCalls(game, calls.split(';'), warn);
  for (let turns = 0; turns < 4; turns++) {
    if (direction && piece.direction !== direction) piece.checkAndRotate();
  }
  if (direction && piece.direction !== direction) {
    warn(`This piece has no direction ${quote(direction)}.`);
  }

  // Only a piece that is frozen, or has lost the game, overlaps the stack.
  const mayOverlap = /frozen|over/.test(state ?? '');
  if (!calls && !mayOverlap) refill(board, stack);
  if (at !== undefined && !carry(piece, at)) {
    warn(`The piece does not fit at ${quote(at)}, so it is at the top.`);
  }
  if (mayOverlap) refill(board, stack);
  for (const [h, v] of blockers?.split(';').map(cellAt) ?? []) {
    if (board.isFree(h, v)) board.fix(h, v, 'x');
  }
}

function makeCalls(game: Game, keys: string[], warn: Warn): void {
  // A game that waits for its start would ignore them.
  const wasPaused = game.status === 'paused';
  game.resume();
  for (const key of keys) {
    const call = callOf(key, game);
    const count = /^fullRows\((\d)\)$/.exec(key)?.[1];
    if (count) refill(game.board, fullRowCells(Number(count)));
    else if (call) call();
    else warn(`The call ${quote(key)} cannot be made.`);
  }
  if (wasPaused) game.pause();
}

function cellAt(text: string): number[] {
  return /^\d,-?\d{1,2}$/.test(text) ? text.split(',').map(Number) : [];
}

function carry(piece: Tetrimino, at: string): boolean {
  const [h, v] = cellAt(at);
  const { hPosition, vPosition } = anchorOf(piece);
  const [right, down] = [h - hPosition, v - vPosition];
  const { squares } = piece;
  if (!squares.every((square) => square.canMoveBy(right, down))) return false;
  for (const square of squares) square.moveBy(right, down);
  return true;
}
