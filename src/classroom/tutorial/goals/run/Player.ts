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

  private backgroundLooks: string[] = [];
  private readonly ghostLooks: string[];

  constructor(project: RunningProject, query?: string, time?: number) {
    this.page = project.openPage(query, time);
    this.page.pass(oneFrame);
    const well = this.page.penOf('#well');
    demand(well, 'Nothing is drawn on a canvas whose id is "well".');
    this.well = well;

    const looks = this.blocks().map(({ look }) => look);
    this.backgroundLooks = looks.filter(
      (look) => looks.filter((other) => other === look).length > biggestPiece,
    );
    const isLow = (block: Drawn): boolean => this.cellOf(block)[1] >= topRows;
    const ghost = this.blocks().filter(isLow);
    this.ghostLooks = ghost.map(({ look }) => look);
    this.firstGhost = this.cellsOf(ghost);
  }

  get cellSize(): number {
    return this.well.canvas.width / wellWidth;
  }

  /** Every square that is drawn, even outside the well, but no ghost. */
  squares(): Cell[] {
    const isSolid = ({ look }: Drawn): boolean =>
      !this.ghostLooks.includes(look);
    return this.cellsOf(this.blocks().filter(isSolid));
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

  text(selector: string): string {
    const element = this.page.document.querySelector(selector);
    demand(element, `index.html has no element ${selector}.`);
    return element.textContent.trim();
  }

  /** Returns true if the page kept the key from the browser. */
  press(key: string, details?: KeyDetails): boolean {
    const isTaken = this.page.press(key, details);
    this.page.pass(oneFrame);
    return isTaken;
  }

  /** Presses a key several times between two frames. */
  pressOften(key: string, times: number): void {
    for (let count = 0; count < times; count++) this.page.press(key);
    this.page.pass(oneFrame);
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
      this.pressOften('ArrowDown', 4);
      const isStill = areSameCells(this.squares(), before);
      if (isStill && !this.waitForChange()) break;
      if (hasLeftTop && isAtTop()) return;
      hasLeftTop ||= !isAtTop();
    }
    throw this.unmet(
      'No new square or piece came after the first had fallen.',
      {
        first,
        last: this.squares(),
      },
    );
  }

  /** A failure with a picture of the well under each title. */
  unmet(message: string, views: Record<string, Cell[]>): Unmet {
    return new Unmet(message, undefined, draw(views).map(withoutNumbers));
  }

  /** Without the background, or anything too big, such as a score's panel. */
  private blocks(): Drawn[] {
    const most = 1.5 * this.cellSize;
    return [...this.well.blocks.values()]
      .filter(({ width, height }) => width <= most && height <= most)
      .filter(({ look }) => !this.backgroundLooks.includes(look));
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

/** A player of a page on which nothing stacks up, so that any piece can come. */
export function endlessPlayer(project: RunningProject, time?: number): Player {
  project.instancesOf('Board', (board) => (board.fix = () => {}));
  return new Player(project, '', time);
}
