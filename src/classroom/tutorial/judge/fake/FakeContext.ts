const size = 30;
/** Of a larger canvas, only this many cells each way are seen. */
const side = 40;

/** A canvas's context that keeps what is in each cell, and not each pixel. */
export class FakeContext {
  fillStyle = '#000000';
  strokeStyle = '#000000';
  font = '10px sans-serif';
  textAlign = 'start';

  /** A space, `.` if outlined, `#` if filled, or the letter that is on it. */
  private readonly cells = new Array<string>(side * side).fill(' ');
  private readonly colours: string[] = [];
  private outline = '';

  constructor(
    readonly canvas: { width: number; height: number },
    private readonly looks: Set<string>,
  ) {}

  clearRect(x: number, y: number, width: number, height: number): void {
    this.cover(x, y, width, height, ' ');
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const isBackground = width > 2 * size && height > 2 * size;
    this.cover(x, y, width, height, isBackground ? ' ' : '#');
    this.colours[cellAt(x + width / 2, y + height / 2)] = this.fillStyle;
    const shape = `${width} by ${height}, at ${offset(x, y)} in its cell`;
    this.looks.add(`A block of ${this.fillStyle}, ${shape}`);
  }

  strokeRect(x: number, y: number, width: number, height: number): void {
    // There are 200 to a frame, so this takes short cuts.
    const cell = ((y / size + 0.5) | 0) * side + ((x / size + 0.5) | 0);
    if (this.cells[cell] === ' ') this.cells[cell] = '.';
    if (this.outline === this.strokeStyle) return;
    this.outline = this.strokeStyle;
    this.looks.add(`Outlines of ${this.strokeStyle}, ${width} by ${height}`);
  }

  fillText(text: unknown, x: number, y: number): void {
    const cell = cellAt(x, y);
    if (text === '' || cell < 0) return;
    this.cells[cell] = String(text)[0];
    this.looks.add(`${text} on ${this.colours[cell]}`);
    const style = `${this.fillStyle}, ${this.font}, ${this.textAlign}`;
    this.looks.add(`Letters of ${style}, at ${offset(x, y)} in their cells`);
  }

  rows(): string[] {
    const { width, height } = this.canvas;
    return Array.from({ length: within(height) }, (_, row) =>
      this.cells.slice(row * side, row * side + within(width)).join(''),
    );
  }

  /** Marks the cells whose middles are in the rectangle. */
  private cover(x: number, y: number, w: number, h: number, by: string): void {
    const [left, right] = [within(x), within(x + w)].sort((a, b) => a - b);
    const [top, bottom] = [within(y), within(y + h)].sort((a, b) => a - b);
    for (let row = top; row < bottom; row++) {
      this.cells.fill(by, row * side + left, row * side + right);
    }
  }
}

/** How many cells have their middles before this pixel. */
function within(pixels: number): number {
  return Math.max(0, Math.min(Math.round(pixels / size), side));
}

function cellAt(x: number, y: number): number {
  const isSeen = x >= 0 && y >= 0 && x < side * size;
  return isSeen ? ((y / size) | 0) * side + ((x / size) | 0) : -1;
}

function offset(x: number, y: number): string {
  return [x, y].map((pixels) => ((pixels % size) + size) % size).join(', ');
}
