import { Board } from '../board/Board';
import type { Painter } from '../board/Painter';
import type { Game } from '../game/Game';
import { paintBlock, paintGhost } from './blocks';
import { sizeCanvas } from './canvas';

/** The rows shown above the rim, where pieces appear and turn. */
export const skyRows = 2;
export const shownRows = skyRows + Board.height;

const ghost = Symbol('ghost');
type Content = string | typeof ghost | undefined;

/** Draws the well, repainting only the cells that have changed. */
export class WellView implements Painter {
  private pen?: CanvasRenderingContext2D;
  private size = 0;
  private ghostColour = '';
  private dotColour = '';
  private shown: (Content | null)[] = [];
  private wanted: Content[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Takes the largest whole number of pixels a cell that fits the width. */
  fit(width: number): void {
    this.size = Math.floor((width * devicePixelRatio) / Board.width);
    const { canvas, size } = this;
    this.pen = sizeCanvas(canvas, size * Board.width, size * shownRows);
    const style = getComputedStyle(canvas);
    this.ghostColour = style.getPropertyValue('--quiet');
    this.dotColour = style.getPropertyValue('--rule');
    this.shown = new Array(Board.width * shownRows).fill(null);
  }

  draw(game: Game, withGhost: boolean): void {
    this.wanted = [];
    game.board.draw(this);
    const { current } = game;
    if (withGhost && current.active && game.status !== 'over') {
      let drop = 0;
      while (current.squares.every((s) => s.canMoveBy(0, drop + 1))) drop++;
      for (const { hPosition, vPosition } of current.squares) {
        this.paint(hPosition, vPosition + drop, ghost);
      }
    }
    current.draw(this);
    this.shown.forEach((content, index) => {
      if (content !== this.wanted[index]) this.repaint(index);
    });
  }

  paint(hPosition: number, vPosition: number, content: Content): void {
    if (hPosition < 0 || hPosition >= Board.width) return;
    this.wanted[(vPosition + skyRows) * Board.width + hPosition] = content;
  }

  private repaint(index: number): void {
    const { pen, size } = this;
    if (!pen) return;
    const content = (this.shown[index] = this.wanted[index]);
    const row = Math.floor(index / Board.width);
    const [x, y] = [(index % Board.width) * size, row * size];
    pen.clearRect(x, y, size, size);
    if (content === ghost) {
      paintGhost(pen, [x, y], size, this.ghostColour);
    } else if (content !== undefined) {
      paintBlock(pen, [x, y], size, content);
    } else if (row >= skyRows) {
      const dot = Math.max(1, Math.round(size / 12));
      const inset = Math.floor((size - dot) / 2);
      pen.fillStyle = this.dotColour;
      pen.fillRect(x + inset, y + inset, dot, dot);
    }
  }
}
