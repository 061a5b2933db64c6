// This file is finished. It does the geometry, and you need only read Well.
import { Board, Game, PieceClass } from 'falling-classes';

/** The well as it would be after a move, once any full lines have gone. */
export interface Well {
  /** The lines that the move clears, from 0 to 4. */
  readonly lines: number;
  /** How many rows above the floor the piece lands. */
  readonly height: number;
  /** The empty cells that have a square somewhere above them. */
  readonly holes: number;
  /** The steps up and down from each column to the next, added up. */
  readonly bumps: number;
}

export type Key = 'turn' | 'left' | 'right';

export interface Move {
  keys: Key[];
  well: Well;
}

/** Where some keys take a piece. Rows count up from its lowest square. */
interface Route {
  keys: Key[];
  squares: { column: number; row: number }[];
}

export function press(game: Game, key: Key): boolean {
  if (key === 'left') return game.moveLeft();
  if (key === 'right') return game.moveRight();
  return game.rotate();
}

/** Every way to drop the current piece. The game is left as it is. */
export function movesIn(game: Game): Move[] {
  // For speed, a column is a number, with a bit for each row from the floor.
  const columns: number[] = new Array(Board.width).fill(0);
  const cells = game.board.fixedCells();
  for (const { hPosition, vPosition } of cells) {
    columns[hPosition] |= 1 << (Board.height - 1 - vPosition);
  }
  return routesOf(game.current.constructor as PieceClass).map((route) => ({
    keys: [...route.keys],
    well: wellAfter(route, columns.slice(), cells.length),
  }));
}

function wellAfter({ squares }: Route, columns: number[], fixed: number): Well {
  let height = 0;
  for (const { column, row } of squares) {
    height = Math.max(height, heightOf(columns[column]) - row);
  }
  for (const { column, row } of squares) columns[column] |= 1 << (height + row);
  const lines = clearLines(columns);

  let underTops = 0;
  let bumps = 0;
  let last = heightOf(columns[0]);
  for (const column of columns) {
    const top = heightOf(column);
    underTops += top;
    bumps += Math.abs(top - last);
    last = top;
  }
  const filled = fixed + squares.length - lines * Board.width;
  return { lines, height, holes: underTops - filled, bumps };
}

function clearLines(columns: number[]): number {
  let fullRows = columns[0];
  for (const column of columns) fullRows &= column;
  if (fullRows === 0) return 0;
  const row = heightOf(fullRows) - 1;
  columns.forEach((column, at) => (columns[at] = withoutRow(column, row)));
  return 1 + clearLines(columns);
}

function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

function withoutRow(column: number, row: number): number {
  return ((column >> (row + 1)) << row) | (column & ((1 << row) - 1));
}

const knownRoutes = new Map<PieceClass, Route[]>();

function routesOf(Piece: PieceClass): Route[] {
  const routes = knownRoutes.get(Piece) ?? findRoutes(Piece);
  knownRoutes.set(Piece, routes);
  return routes;
}

/** Tries the keys in an empty well, and keeps one route to each place. */
function findRoutes(Piece: PieceClass): Route[] {
  const routes = new Map<string, Route>();
  for (let turns = 0; turns < 4; turns++) {
    for (const side of ['left', 'right'] as const) {
      const game = new Game({ pieces: [Piece] });
      const keys: Key[] = new Array(turns).fill('turn');
      for (const key of keys) press(game, key);
      do {
        const squares = squaresOf(game);
        const place = squares
          .map((s) => `${s.column},${s.row}`)
          .sort()
          .join();
        if (!routes.has(place)) routes.set(place, { keys: [...keys], squares });
        keys.push(side);
      } while (press(game, side));
    }
  }
  return [...routes.values()];
}

function squaresOf({ current: { squares } }: Game): Route['squares'] {
  const lowest = Math.max(...squares.map((square) => square.vPosition));
  return squares.map((s) => ({
    column: s.hPosition,
    row: lowest - s.vPosition,
  }));
}
