/** A mark in a 10 x 10 box, for those who cannot see colour. */
const marks = new Map([
  ['I', 'M3 5h4'],
  ['J', 'M5 3.1L7 6.7H3z'],
  ['L', 'M3.5 3.2v3.4h3.3'],
  ['O', 'M5 3.1a1.9 1.9 0 1 0 .01 0z'],
  ['S', 'M3.2 6.8L6.8 3.2'],
  ['T', 'M3 5h4M5 3v4'],
  ['Z', 'M3.4 3.4h.1M6.5 6.5h.1M6.5 3.4h.1M3.4 6.5h.1'],
]);

/** The kinds of the squares that were put in the well by hand. */
const fillers = ['x', '#'];
const otherColours = 5;

/** One of the colours in theme.css. */
function themeColour(name: string): string {
  return getComputedStyle(document.body).getPropertyValue(`--${name}`);
}

/** A new piece gets its colour by its initial, since a link keeps only that. */
function colourOf(kind: string): string {
  if (marks.has(kind)) return themeColour(`piece-${kind}`);
  if (fillers.includes(kind)) return themeColour('piece-fixed');
  const initial = String(kind).toLowerCase().codePointAt(0) ?? 0;
  return themeColour(`piece-other-${initial % otherColours}`);
}

/** Paints one square, `size` device pixels wide, at a whole pixel. */
export function paintBlock(
  pen: CanvasRenderingContext2D,
  [x, y]: [number, number],
  size: number,
  kind: string,
): void {
  const mark = marks.get(kind);
  const markInk = themeColour('on-piece');
  const edge = Math.max(1, Math.round(size / 28));
  pen.fillStyle = markInk;
  pen.fillRect(x, y, size, size);
  pen.fillStyle = colourOf(kind);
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
    // Any other piece shows its initial.
    pen.font = 'bold 6px sans-serif';
    pen.textAlign = 'center';
    pen.fillText([...String(kind)][0] ?? '?', 5, 7.2);
  }
  pen.restore();
}

export function paintGhost(pen: CanvasRenderingContext2D, size: number): void {
  pen.lineWidth = Math.max(1, Math.round(size / 16));
  const inset = Math.round(size / 10) + pen.lineWidth / 2;
  pen.strokeStyle = themeColour('quiet');
  pen.strokeRect(inset, inset, size - 2 * inset, size - 2 * inset);
}

export function paintDot(pen: CanvasRenderingContext2D, size: number): void {
  const dot = Math.max(1, Math.round(size / 12));
  const inset = Math.floor((size - dot) / 2);
  pen.fillStyle = themeColour('rule');
  pen.fillRect(inset, inset, dot, dot);
}
