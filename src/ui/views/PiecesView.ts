import type { Tetrimino } from '../../pieces/Tetrimino';
import { paintBlock } from './blocks';
import { sizeCanvas } from './canvas';

/** A column of small pieces: the next ones, or the one on hold. */
export class PiecesView {
  private shown: readonly Tetrimino[] | null = null;
  private size = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Follows the width of the well. */
  fit(wellWidth: number): void {
    this.size = Math.floor((wellWidth * devicePixelRatio) / 15);
    this.shown = null;
  }

  draw(pieces: readonly Tetrimino[]): void {
    const { shown, size } = this;
    const same = shown?.length === pieces.length;
    if (same && pieces.every((piece, index) => piece === shown[index])) return;
    this.shown = [...pieces];

    const slot = Math.round(size * 2.7);
    const height = slot * Math.max(pieces.length, 1);
    const pen = sizeCanvas(this.canvas, size * 4, height);
    pieces.forEach(({ squares, kind }, index) => {
      const [left, columns] = span(squares.map((s) => s.hPosition));
      const [top, rows] = span(squares.map((s) => s.vPosition));
      // A learner's piece may be taller than ours.
      const cell = Math.floor(size * Math.min(1, 4 / columns, 2.5 / rows));
      const x = Math.floor((size * 4 - columns * cell) / 2);
      const y = index * slot + Math.floor((slot - rows * cell) / 2);
      for (const { hPosition, vPosition } of squares) {
        const [right, down] = [hPosition - left, vPosition - top];
        paintBlock(pen, [x + right * cell, y + down * cell], cell, kind);
      }
    });
    const kinds = pieces.map((piece) => piece.kind).join(', ');
    this.canvas.setAttribute('aria-label', kinds || 'Empty');
  }
}

function span(positions: number[]): [first: number, length: number] {
  const first = Math.min(...positions);
  return [first, Math.max(...positions) - first + 1];
}
