import { draw } from '../../../../contract/draw';
import type { Cell } from '../../../../pieces/Tetrimino';
import type { Drawn, FakeContext } from '../../judge/fake/FakeContext';
import type { FakePage, KeyDetails } from '../../judge/fake/FakePage';
import { areSameCells, boundsOf, floorRow, wellWidth } from './cells';
import type { RunningProject } from './RunningProject';
import { demand, Unmet, withoutNumbers } from './Unmet';

/** Nobody would play a game that took longer than this over one row. */
const slowestRow = 10_000;
const oneFrame = 17;
/** A page that draws by a timer may take this long to show what a key did. */
const slowestFrame = 100;
/** A new piece is above this row, and nothing that has landed is. */
const topRows = 8;
/** No piece is this big, so a colour that covers more is the background. */
const biggestPiece = 20;

/** Plays a reader's page by its keys, and sees only what it draws. */
export class Player {
  readonly page: FakePage;
  readonly well: FakeContext;
  /** Where the ghost is as the page opens, if there is one. */
  readonly firstGhost: Cell[];

  private readonly backgroundLooks: string[];
  private readonly ghostLooks: string[];

  constructor(project: RunningProject, query?: string, time?: number) {
    this.page = project.openPage(query, time);
    this.waitForDrawing(0);
    const well = this.page.contextOf('#well');
    demand(well, 'Nothing is drawn on a canvas whose id is "well".');
    this.well = well;

    const looks = well.blocks.map(({ look }) => look);
    this.backgroundLooks = [...new Set(looks)].filter(
      (look) => looks.filter((other) => other === look).length > biggestPiece,
    );
    const isLow = (block: Drawn): boolean => this.cellOf(block)[1] >= topRows;
    const ghost = this.blocksOn(well).filter(isLow);
    this.ghostLooks = ghost.map(lookAndSize);
    this.firstGhost = this.cellsOf(ghost);
  }

  get cellSize(): number {
    return this.well.canvas.width / wellWidth;
  }

  /** Every square that is drawn, even outside the well, but no ghost. */
  squares(): Cell[] {
    const solid = this.blocksOn(this.well).filter(
      (block) => !this.ghostLooks.includes(lookAndSize(block)),
    );
    return this.cellsOf(solid);
  }

  /** The squares near the top. It is a fault if there are none. */
  newPiece(): Cell[] {
    const cells = this.squares().filter(([, v]) => v < topRows);
    demand(cells.length > 0, 'No square is drawn at the top of the well.');
    return cells;
  }

  landedSquares(): Cell[] {
    return this.squares().filter(([, v]) => v >= topRows);
  }

  /** Without the background, or anything too big, such as a score's panel. */
  blocksOn({ blocks }: FakeContext): Drawn[] {
    const most = 1.5 * this.cellSize;
    return blocks
      .filter(({ width, height }) => width <= most && height <= most)
      .filter(({ look }) => !this.backgroundLooks.includes(look));
  }

  element(selector: string): Element {
    const element = this.page.document.querySelector(selector);
    demand(element, `index.html has no element ${selector}.`);
    return element;
  }

  /** Holds a key down for one frame. True if it was kept from the browser. */
  hold(key: string, details?: KeyDetails): boolean {
    const drawn = this.well.blocksDrawn;
    const isTaken = this.page.sendKey('keydown', key, details);
    this.waitForDrawing(drawn);
    return isTaken;
  }

  /** The same, and then lets it go. */
  press(key: string, details?: KeyDetails): boolean {
    const isTaken = this.hold(key, details);
    this.page.sendKey('keyup', key, details);
    return isTaken;
  }

  /** Presses Down several times between two frames, as frames are slow. */
  hurry(times: number): void {
    for (let count = 1; count < times; count++) {
      this.page.sendKey('keydown', 'ArrowDown');
      this.page.sendKey('keyup', 'ArrowDown');
    }
    this.press('ArrowDown');
  }

  /** Returns the milliseconds until the squares moved, or nothing. */
  waitForChange(frameTime = 100): number | undefined {
    const before = this.squares();
    for (let waited = frameTime; waited <= slowestRow; waited += frameTime) {
      this.page.pass(frameTime);
      if (!areSameCells(this.squares(), before)) return waited;
    }
  }

  /** Hurries what is falling down, and waits until another appears. */
  land(): void {
    const isAtTop = (): boolean => boundsOf(this.squares()).top < topRows;
    const first = this.newPiece();
    let hasLeftTop = false;
    for (let turn = 0; turn < 3 * floorRow; turn++) {
      const before = this.squares();
      this.hurry(4);
      const isStill = areSameCells(this.squares(), before);
      if (isStill && !this.waitForChange()) break;
      if (hasLeftTop && isAtTop()) return;
      hasLeftTop ||= !isAtTop();
    }
    const message = 'No new square or piece came after the first had fallen.';
    throw this.unmet(message, { first, last: this.squares() });
  }

  /** A failure with a picture of the well under each title. */
  unmet(message: string, views: Record<string, Cell[]>): Unmet {
    return new Unmet(message, undefined, draw(views).map(withoutNumbers));
  }

  /** Lets one frame pass, or a few if the well is not drawn in the first. */
  private waitForDrawing(drawnBefore: number): void {
    for (let waited = 0; waited < slowestFrame; waited += oneFrame) {
      this.page.pass(oneFrame);
      const drawn = this.page.contextOf('#well')?.blocksDrawn ?? 0;
      if (drawn > drawnBefore) return;
    }
  }

  private cellOf({ x, y, width, height }: Drawn): Cell {
    const size = this.cellSize;
    return [(x + width / 2) / size, (y + height / 2) / size].map(
      Math.floor,
    ) as Cell;
  }

  /** A square may be drawn in several parts. */
  private cellsOf(blocks: Drawn[]): Cell[] {
    const cells = blocks.map((block) => this.cellOf(block));
    return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  }
}

/** A ghost may have the colour of its piece, and only be smaller. */
function lookAndSize({ look, width }: Drawn): string {
  return `${look} ${Math.round(width)}`;
}

/** A player of a page on which nothing stacks up, so that any piece can come. */
export function endlessPlayer(project: RunningProject, time?: number): Player {
  project.instancesOf('Board', (board) => (board.fix = () => {}));
  return new Player(project, '', time);
}
