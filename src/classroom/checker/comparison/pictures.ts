// Shows a difference: as a picture, and as a position for the inspector.
import { Board } from '../../../board/Board';
import type { Cell } from '../../../pieces/Tetrimino';
import { draw } from '../../../contract/draw';
import type { Panel } from '../../../contract/Failure';
import { includes } from '../../../contract/Pose';
import type { Scene, SceneCall } from '../../../contract/Scene';
import { isPlainCall } from './gameScene';
import { boardLine, piecesLine } from './Recording';
import type { Difference } from './Replay';
import { readPoses, stackRows } from './values';

/** There is one unless the board can have had nothing to do with it. */
export function pictureOf(difference: Difference): Panel[] | undefined {
  const { line, expected, before, blockers, run, doubt } = difference;
  if (doubt === 'shared state') return;
  const piece = pieceOf(difference);
  if (!readPoses(expected[piecesLine])[piece]) return wholeBoards(difference);
  const hasBoard =
    line === piecesLine ||
    line === boardLine ||
    blockers.length > 0 ||
    run.blockers.length > 0 ||
    before[piece]?.cells.some(isAtEdge);
  return hasBoard ? aroundPiece(difference, piece) : undefined;
}

/** The index of the piece that differs, or else of the one that was called. */
export function pieceOf(difference: Difference): number {
  const { expected, found, actions, objects, pieces } = difference;
  const got = found[piecesLine].split(';');
  const differing = expected[piecesLine]
    .split(';')
    .findIndex((pose, index) => pose && pose !== got[index]);
  const called = pieces.indexOf(objects[actions.at(-1)?.on ?? 0]?.object);
  return differing < 0 ? Math.max(called, 0) : differing;
}

/** For a game, or for code that is given a board and no piece. */
function wholeBoards(difference: Difference): Panel[] | undefined {
  const { rows, line, field, expected, found, blockers } = difference;
  const panel = (title: string, lines: string[]): Panel => ({
    title,
    rows: [...lines, ''].map((row) =>
      row ? `|${row.replace(/[^.]/g, '#')}|` : '='.repeat(Board.width + 2),
    ),
  });
  const rowsAfter = (lines: string[]): string[] =>
    field
      ? lines[line].split(' ').filter(({ length }) => length === Board.width)
      : rowsWith(fixedAfter(blockers, lines).fixed);
  if (line !== boardLine && field?.name !== 'board') {
    return rows.length > 0 ? [panel('before', rows)] : undefined;
  }
  const views = {
    before: rows,
    expected: rowsAfter(expected),
    yours: rowsAfter(found),
  };
  const height = Math.max(
    1,
    ...Object.values(views).map(({ length }) => length),
  );
  return Object.entries(views).map(([title, lines]) =>
    panel(title, [
      ...Array(height - lines.length).fill('.'.repeat(Board.width)),
      ...lines,
    ]),
  );
}

function rowsWith(cells: Cell[]): string[] {
  const board = new Board();
  for (const [h, v] of cells) board.fix(h, v, '#');
  return stackRows(board);
}

function fixedAfter(
  blockers: Cell[],
  lines: string[],
): { changed: Cell[]; fixed: Cell[] } {
  const changed: Cell[] = JSON.parse(lines[boardLine] || '[]');
  const fixed = [...blockers, ...changed].filter(
    (cell) => includes(blockers, cell) !== includes(changed, cell),
  );
  return { changed, fixed };
}

function isAtEdge([h, v]: Cell): boolean {
  return h === 0 || h === Board.width - 1 || v === Board.height - 1;
}

/** The piece, with whatever it could have run into: squares, walls or floor. */
function aroundPiece(difference: Difference, piece: number): Panel[] {
  const { before, expected, found, blockers } = difference;
  const views = Object.entries({ expected, yours: found }).flatMap(
    ([title, lines]) => {
      const pose = readPoses(lines[piecesLine])[piece];
      return pose
        ? [{ title, cells: pose.cells, ...fixedAfter(blockers, lines) }]
        : [];
    },
  );
  if (before[piece]) {
    const { cells } = before[piece];
    views.unshift({ title: 'before', cells, changed: [], fixed: blockers });
  }
  const shown = views.flatMap(({ cells, changed }) => [...cells, ...changed]);
  // A few fixed squares were each put there for a reason, however far off.
  const isNear = ([h, v]: Cell): boolean =>
    blockers.length <= 4 ||
    shown.some(([x, y]) => Math.abs(x - h) <= 2 && Math.abs(y - v) <= 2);
  const edges = shown.map(([h, v]): Cell => [
    h === 0 ? -1 : h === Board.width - 1 ? Board.width : h,
    v === Board.height - 1 ? Board.height : v,
  ]);
  const near = blockers.filter(isNear);
  const area = [...shown, ...edges, ...(near.length > 0 ? near : blockers)];
  return views.flatMap(({ title, cells, changed, fixed }) => {
    const isFixed = cells.every((cell) => includes(changed, cell));
    const drawn = fixed.filter((cell) => includes(area, cell));
    return draw({ [title]: isFixed ? [] : cells }, drawn, area);
  });
}

/** The inspector can show one piece, made from a board and given plain data. */
export function sceneOf(difference: Difference): Scene | undefined {
  const { run, objects, pieces, blockers } = difference;
  const [before] = difference.before;
  const [made, ...actions] = difference.actions;
  const isAlone =
    made.how === 'new' && pieces[0] && objects[0]?.object === pieces[0];
  // It lays the fixed squares once, just before the last call.
  const isRelaid = actions.slice(0, -1).some(({ board }) => board);
  if (!isAlone || isRelaid || made.given.length !== 1) return;
  if (!actions.every(isPlainCall)) return;
  const calls: SceneCall[] = [
    ...Array(run.placings[0]?.[0] ?? 0).fill(['checkAndRotate']),
    ...actions.map(({ name, given }) => [name, ...given.map((v) => v.plain)]),
  ];
  return {
    piece: made.name,
    key: calls.pop(),
    calls,
    direction: before?.direction,
    at: before?.cells[0],
    blockers,
  };
}
