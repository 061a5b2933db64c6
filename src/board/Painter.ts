/** Anything that can show one cell: a canvas, a test, a printer. */
export interface Painter {
  paint(hPosition: number, vPosition: number, kind: string): void;
}
