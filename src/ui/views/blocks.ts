/** A colour, and a mark in a 10 x 10 box for those who cannot see colour. */
const looks: Record<string, [colour: string, mark: string]> = {
  I: ['#e6a85c', 'M3 5h4'],
  J: ['#8fbf98', 'M5 3.1L7 6.7H3z'],
  L: ['#85abdd', 'M3.5 3.2v3.4h3.3'],
  O: ['#e19494', 'M5 3.1a1.9 1.9 0 1 0 .01 0z'],
  S: ['#bda1dc', 'M3.2 6.8L6.8 3.2'],
  T: ['#6cc4be', 'M3 5h4M5 3v4'],
  Z: ['#d3cb6e', 'M3.4 3.4h.1M6.5 6.5h.1M6.5 3.4h.1M3.4 6.5h.1'],
};
const markInk = '#23272f';

/** Paints one square, `size` device pixels wide, at a whole pixel. */
export function paintBlock(
  pen: CanvasRenderingContext2D,
  [x, y]: [number, number],
  size: number,
  kind: string,
): void {
  const [colour, mark] = Object.hasOwn(looks, kind) ? looks[kind] : ['#cfc8ba'];
  const edge = Math.max(1, Math.round(size / 28));
  pen.fillStyle = markInk;
  pen.fillRect(x, y, size, size);
  pen.fillStyle = colour;
  pen.fillRect(x + edge, y + edge, size - 2 * edge, size - 2 * edge);

  pen.save();
  pen.translate(x, y);
  pen.scale(size / 10, size / 10);
  pen.strokeStyle = pen.fillStyle = markInk;
  if (mark) {
    pen.lineCap = pen.lineJoin = 'round';
    pen.lineWidth = kind === 'Z' ? 1.4 : 0.9;
    pen.stroke(new Path2D(mark));
  } else {
    // A learner's own piece wears its initial.
    pen.font = 'bold 6px sans-serif';
    pen.textAlign = 'center';
    pen.fillText([...String(kind)][0] ?? '?', 5, 7.2);
  }
  pen.restore();
}

export function paintGhost(
  pen: CanvasRenderingContext2D,
  size: number,
  colour: string,
): void {
  pen.lineWidth = Math.max(1, Math.round(size / 16));
  const inset = Math.round(size / 10) + pen.lineWidth / 2;
  pen.strokeStyle = colour;
  pen.strokeRect(inset, inset, size - 2 * inset, size - 2 * inset);
}

export function paintDot(
  pen: CanvasRenderingContext2D,
  size: number,
  colour: string,
): void {
  const dot = Math.max(1, Math.round(size / 12));
  const inset = Math.floor((size - dot) / 2);
  pen.fillStyle = colour;
  pen.fillRect(inset, inset, dot, dot);
}
