/** A rectangle that was drawn, or the box round some other shape. */
export interface Drawn {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Its colour, and any text that was written on it. */
  look: string;
}

type Box = [x: number, y: number, width: number, height: number];

/** A grid is 200 outlines. A canvas that is never cleared has no limit. */
const mostGridParts = 1000;
/** Anything as thin as this, in pixels, is a line. */
const thinnest = 4;
const seeThroughColour = /^(rgba|hsla|#\w{8}$)/;

/** A canvas's context that keeps the shapes on it, and not their pixels. */
export class FakeContext {
  fillStyle: unknown = '#000000';
  strokeStyle: unknown = '#000000';
  globalAlpha = 1;
  lineWidth = 1;

  /** The lines, and the outlines in the first colour that had any. */
  grid: Box[] = [];
  /** Goes up whenever a shape is drawn that is not part of the grid. */
  blocksDrawn = 0;

  /** Those shapes by their middles, so that one can hide what is under it. */
  private readonly layers = new Map<string, Drawn[]>();
  private gridStyle?: unknown;
  private path: Box[] = [];
  private point = [0, 0];
  private readonly saved: object[] = [];

  constructor(readonly canvas: { width: number; height: number }) {}

  /** All that can be seen, but the grid. */
  get blocks(): Drawn[] {
    return [...this.layers.values()].flat();
  }

  clearRect(...box: Box): void {
    const { width, height } = this.canvas;
    const isAll = contains(box, 0, 0) && contains(box, width - 1, height - 1);
    const isLeft = ([x, y, w, h]: Box): boolean =>
      !contains(box, x + w / 2, y + h / 2);
    this.grid = isAll ? [] : this.grid.filter(isLeft);
    for (const [key, [{ x, y, width, height }]] of this.layers) {
      if (isAll || !isLeft([x, y, width, height])) this.layers.delete(key);
    }
  }

  fillRect(...box: Box): void {
    const [, , width, height] = box;
    const isBackground =
      width > this.canvas.width / 2 && height > this.canvas.height / 2;
    if (isBackground) {
      if (this.globalAlpha === 1) this.clearRect(...box);
    } else if (Math.min(width, height) <= thinnest) {
      this.addToGrid(box);
    } else {
      const { fillStyle, globalAlpha } = this;
      const isSeeThrough =
        globalAlpha < 1 || seeThroughColour.test(String(fillStyle));
      this.addBlock(box, `${fillStyle} ${globalAlpha}`, isSeeThrough);
    }
  }

  strokeRect(...box: Box): void {
    this.gridStyle ??= this.strokeStyle;
    if (this.strokeStyle === this.gridStyle || !box[2] || !box[3]) {
      this.addToGrid(box);
    } else {
      this.addBlock(box, `outline ${this.strokeStyle}`, true);
    }
  }

  fillText(text: unknown, x: number, y: number): void {
    const under = this.blocks.filter((block) =>
      contains([block.x, block.y, block.width, block.height], x, y),
    );
    for (const block of under) block.look += ` ${text}`;
    // An emoji may be all that there is of a square.
    if (under.length === 0 && /^[^ -~]{1,3}$/.test(String(text))) {
      this.addBlock([x, y - 4, 4, 4], String(text), false);
    }
  }

  beginPath(): void {
    this.path = [];
  }

  moveTo(x: number, y: number): void {
    this.point = [x, y];
  }

  lineTo(x: number, y: number): void {
    const [fromX, fromY] = this.point;
    const [width, height] = [Math.abs(x - fromX), Math.abs(y - fromY)];
    this.path.push([Math.min(x, fromX), Math.min(y, fromY), width, height]);
    this.point = [x, y];
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.path.push([x, y, width, height]);
  }

  roundRect(x: number, y: number, width: number, height: number): void {
    this.rect(x, y, width, height);
  }

  arc(x: number, y: number, radius: number): void {
    this.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Fills the box round the whole path. */
  fill(): void {
    if (this.path.length === 0) return;
    const left = Math.min(...this.path.map(([x]) => x));
    const top = Math.min(...this.path.map(([, y]) => y));
    const right = Math.max(...this.path.map(([x, , width]) => x + width));
    const bottom = Math.max(...this.path.map(([, y, , height]) => y + height));
    this.fillRect(left, top, right - left, bottom - top);
  }

  stroke(): void {
    for (const box of this.path) this.strokeRect(...box);
  }

  save(): void {
    const { fillStyle, strokeStyle, globalAlpha } = this;
    this.saved.push({ fillStyle, strokeStyle, globalAlpha });
  }

  restore(): void {
    Object.assign(this, this.saved.pop());
  }

  // These change only how a shape looks.

  closePath(): void {}

  setLineDash(): void {}

  strokeText(): void {}

  createLinearGradient(): object {
    return { addColorStop() {} };
  }

  createRadialGradient(): object {
    return this.createLinearGradient();
  }

  private addToGrid(box: Box): void {
    if (this.grid.length < mostGridParts) this.grid.push(box);
  }

  private addBlock(box: Box, look: string, isSeeThrough: boolean): void {
    const [x, y, width, height] = box;
    const middle = `${x + width / 2},${y + height / 2}`;
    const stillSeen = (this.layers.get(middle) ?? []).filter((under) =>
      isSeeThrough ? under.look !== look : under.width > 1.25 * width,
    );
    this.layers.set(middle, [...stillSeen, { x, y, width, height, look }]);
    this.blocksDrawn++;
  }
}

function contains([left, top, w, h]: Box, x: number, y: number): boolean {
  return left <= x && x < left + w && top <= y && y < top + h;
}
