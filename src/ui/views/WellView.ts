import { Board } from '../../board/Board';
import type { Painter } from '../../board/Painter';
import type { Square } from '../../board/Square';
import type { Game } from '../../game/Game';
import { paintBlock, paintDot, paintGhost } from './blocks';
import { sizeCanvas } from './canvas';

/** The rows shown above the rim, where pieces appear and turn. */
export const skyRows = 2;
export const shownRows = skyRows + Board.height;

const ghost = Symbol('ghost');
const empty = Symbol('empty');
type Content = string | typeof ghost | typeof empty;

/** Draws the well, repainting only the cells that have changed. */
export class WellView implements Painter {
  private pen?: CanvasRenderingContext2D;
  private size = 0;
  /** The cells that are not empty, by their number in reading order. */
  private shown = new Map<number, Content>();
  private wanted = new Map<number, Content>();
  /** Copying a cell's picture is quicker than painting it again. */
  private readonly pictures = new Map<Content, HTMLCanvasElement>();

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Takes the largest whole number of pixels a cell that fits the width. */
  fit(width: number): void {
    this.size = Math.max(
      1,
      Math.floor((width * devicePixelRatio) / Board.width),
    );
    const { canvas, size } = this;
    this.pen = sizeCanvas(canvas, size * Board.width, size * shownRows);
    this.pictures.clear();
    this.shown.clear();
    for (let cell = 0; cell < Board.width * shownRows; cell++) {
      this.repaint(cell, empty);
    }
  }

  draw(game: Game, withGhost: boolean): void {
    this.show(() => {
      game.board.draw(this);
      const { current } = game;
      // A piece that has frozen is part of the board.
      if (!current.active) return;
      if (withGhost && game.status !== 'over') {
        const drop = Math.min(...current.squares.map(roomUnder));
        for (const { hPosition, vPosition } of current.squares) {
          this.paint(hPosition, vPosition + drop, ghost);
        }
      }
      current.draw(this);
    });
  }

  /** Shows whatever `paintAll` paints, in place of what was there. */
  show(paintAll: () => void): void {
    this.wanted = new Map();
    paintAll();
    this.shown.forEach((_, cell) => {
      if (!this.wanted.has(cell)) this.repaint(cell, empty);
    });
    this.wanted.forEach((content, cell) => {
      if (this.shown.get(cell) !== content) this.repaint(cell, content);
    });
    this.shown = this.wanted;
  }

  paint(hPosition: number, vPosition: number, content: Content): void {
    if (hPosition < 0 || hPosition >= Board.width) return;
    this.wanted.set((vPosition + skyRows) * Board.width + hPosition, content);
  }

  private repaint(cell: number, content: Content): void {
    const { pen, size } = this;
    const row = Math.floor(cell / Board.width);
    const x = (cell % Board.width) * size;
    pen?.clearRect(x, row * size, size, size);
    if (content === empty && row < skyRows) return;
    pen?.drawImage(this.pictureOf(content), x, row * size);
  }

  private pictureOf(content: Content): HTMLCanvasElement {
    let picture = this.pictures.get(content);
    if (picture) return picture;
    picture = document.createElement('canvas');
    this.pictures.set(content, picture);
    const { size } = this;
    const pen = sizeCanvas(picture, size, size);
    if (content === ghost) paintGhost(pen, size);
    else if (content === empty) paintDot(pen, size);
    else paintBlock(pen, [0, 0], size, content);
    return picture;
  }
}

function roomUnder(square: Square): number {
  let rows = 0;
  while (square.canMoveBy(0, rows + 1)) rows++;
  return rows;
}
