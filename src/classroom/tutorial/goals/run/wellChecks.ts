// The goals of the page while it has one square: the well, gravity and keys.
import type { Cell } from '../../../../pieces/Tetrimino';
import { fillRows, hasGapInFloor } from './boardChecks';
import {
  areSameCells,
  boundsOf,
  cellsNotIn,
  floorRow,
  landedCells,
  shiftedCells,
  wellWidth,
} from './cells';
import { Player } from './Player';
import { recordCalls } from './RunningProject';
import type { RunChecks } from './RunningProject';
import { demand, having } from './Unmet';

const sideKeys = { Left: -1, Right: 1 };
type Side = keyof typeof sideKeys;

export const wellChecks: RunChecks = {
  'page-runs'(project) {
    project.openPage().pass(100);
  },

  'well-grid'(project) {
    const player = new Player(project);
    const [columns, rows] = gridOf(player);
    demand(
      columns === wellWidth && rows === floorRow + 1,
      `The canvas has room for ${wellWidth} columns of ${player.cellSize} ` +
        `pixels. It shows ${columns} such columns, and ${rows} rows.`,
    );
  },

  'square-shown'(project) {
    new Player(project).newPiece();
  },

  'falls-steadily'(project) {
    const player = new Player(project);
    // Frames are slow to run, and a timer is not.
    const rows = player.page.wantsFrame ? 3 : 12;
    const times: number[] = [];
    let before = player.newPiece();
    while (times.length < rows) {
      const time = player.waitForChange(25);
      demand(time, 'Ten seconds went by, and nothing fell.');
      const [expected, yours] = [shiftedCells(before, 0, 1), player.squares()];
      if (!areSameCells(yours, expected)) {
        const message = 'It should fall one row, and leave nothing behind.';
        throw player.unmet(message, { before, expected, yours });
      }
      times.push(time);
      before = yours;
    }
    const least = Math.min(...times.slice(1));
    const most = Math.max(...times.slice(1));
    demand(
      most <= least * 1.25 + 25,
      `One row took ${least} milliseconds, and another took ${most}.`,
    );
  },

  'canvas-painter'(project) {
    const calls: unknown[][] = [];
    project.instancesOf('CanvasPainter', (painter) => {
      recordCalls(having('CanvasPainter', painter, 'paint'), 'paint', calls);
    });
    new Player(project).newPiece();
    demand(calls.length > 0, "The page never calls a CanvasPainter's paint.");
  },

  'left-key': (project) => checkSideKey(new Player(project), 'Left'),

  'right-key': (project) => checkSideKey(new Player(project), 'Right'),

  'down-key'(project) {
    const player = new Player(project);
    const before = player.newPiece();
    player.press('ArrowDown');
    const [expected, yours] = [shiftedCells(before, 0, 1), player.squares()];
    if (areSameCells(yours, expected)) return;
    throw player.unmet('Down was pressed once.', { before, expected, yours });
  },

  'browser-keys'(project) {
    const player = new Player(project);
    for (const key of ['Left', 'Right', 'Down']) {
      demand(
        player.press(`Arrow${key}`),
        `${key} would scroll the page too: preventDefault is not called.`,
      );
    }
    demand(
      !player.press('F5'),
      'F5 is not ours, but is kept from the browser.',
    );
    const held = { Ctrl: 'ctrlKey', Alt: 'altKey', Cmd: 'metaKey' };
    for (const [name, detail] of Object.entries(held)) {
      demand(
        !player.press('ArrowLeft', { [detail]: true }),
        `${name}+Left is the browser's shortcut, but the game takes it.`,
      );
    }
  },

  'stops-at-walls'(project) {
    for (const side of ['Left', 'Right'] as const) {
      const player = new Player(project.afresh());
      for (let count = 0; count <= wellWidth; count++) pressSide(player, side);
      pressSide(player, side === 'Left' ? 'Right' : 'Left');
    }
  },

  'stops-on-floor'(project) {
    for (const how of ['Down was held.', 'It was left to fall.']) {
      const player = new Player(project.afresh());
      const expected = landedCells(player.newPiece());
      const rowsLeft = (): number =>
        floorRow - boundsOf(player.squares()).bottom;
      const isHeld = how === 'Down was held.';
      const [rows, gap] = [rowsLeft(), isHeld ? 0 : 1];
      player.hurry(isHeld ? rows + 2 : rows - 1);
      // A page that reads its keys once a frame has seen only one press.
      for (let count = 0; count < rows && rowsLeft() > gap; count++) {
        player.press('ArrowDown');
      }
      if (!isHeld && player.waitForChange()) player.waitForChange();
      const yours = player.landedSquares();
      if (cellsNotIn(expected, yours).length === 0) continue;
      const message = `${how} It should rest on the floor.`;
      throw player.unmet(message, { expected, yours });
    }
  },

  'stays-where-it-lands'(project) {
    const player = new Player(project);
    const expected = landedCells(player.newPiece());
    player.land();
    const yours = player.landedSquares();
    if (cellsNotIn(expected, yours).length === 0) return;
    const message = 'A new one has come, but the first is not where it landed.';
    throw player.unmet(message, { expected, yours });
  },

  'stacks-up'(project) {
    const player = new Player(project);
    let count = 0;
    for (let turn = 0; turn < 2; turn++) {
      count += player.newPiece().length;
      player.land();
    }
    const yours = player.landedSquares();
    if (yours.length >= count) return;
    const message = `${count} squares have landed, but only these are there.`;
    throw player.unmet(message, { yours });
  },

  'full-row-goes'(project) {
    const boards = project.instancesOf('Board');
    const player = new Player(project);
    for (const board of boards) fillRows(having('Board', board, 'fix'), 1);
    player.land();
    const isGone = boards.some(hasGapInFloor);
    demand(isGone, 'The bottom row was full, and stayed after a landing.');
  },
};

function checkSideKey(player: Player, side: Side): void {
  // Where it starts is the reader's choice, and may be beside the wall.
  if (isAtWall(player.newPiece(), side)) {
    pressSide(player, side === 'Left' ? 'Right' : 'Left');
  }
  pressSide(player, side, 0);
}

/**
 * It must move one column, unless a wall is there. Once the page has been open
 * a while, gravity may happen to act in the same frame.
 */
function pressSide(player: Player, side: Side, mayFall = 1): void {
  const before = player.squares();
  const isBlocked = isAtWall(before, side);
  player.press(`Arrow${side}`);
  const yours = player.squares();
  const right = isBlocked ? 0 : sideKeys[side];
  const [expected, fallen] = [0, mayFall].map((n) =>
    shiftedCells(before, right, n),
  );
  if (areSameCells(yours, expected) || areSameCells(yours, fallen)) return;
  const where = isBlocked ? ', beside the wall' : '';
  const message = `${side} was pressed once${where}.`;
  throw player.unmet(message, { before, expected, yours });
}

function isAtWall(cells: Cell[], side: Side): boolean {
  const { left, right } = boundsOf(cells);
  return side === 'Left' ? left <= 0 : right >= wellWidth - 1;
}

/** How many columns and rows are marked out, by cells or by lines. */
function gridOf({ well, cellSize }: Player): [number, number] {
  const boxes = [
    ...well.grid,
    ...well.blocks.map(({ x, y, width, height }) => [x, y, width, height]),
  ];
  const isCellWide = (pixels: number): boolean =>
    pixels > cellSize * 0.75 && pixels < cellSize * 1.1;
  const count = (axis: 0 | 1, end: number): number => {
    const [cells, lines] = [new Set<number>(), new Set<number>()];
    for (const box of boxes) {
      const [start, length, across] = [box[axis], box[axis + 2], box[3 - axis]];
      const middle = start + length / 2;
      if (middle < 2 || middle > end - 2) continue;
      if (isCellWide(length) && isCellWide(across)) {
        cells.add(Math.floor(middle / cellSize));
      } else if (across > 2 * cellSize && length < cellSize / 4) {
        lines.add(Math.round(middle / cellSize));
      }
    }
    return Math.max(cells.size, lines.size > 0 ? lines.size + 1 : 0);
  };
  return [count(0, well.canvas.width), count(1, well.canvas.height)];
}
