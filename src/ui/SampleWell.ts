import { Board } from '../board/Board';
import { T } from '../pieces/T';

/** The top of a well whose stack is high enough to keep a piece in view. */
const top = [
  '..........',
  '..........',
  '..........',
  '#.........',
  '##......##',
  '####.#####',
  '#######.##',
];
const hidden = new Array(Board.height - top.length).fill('.#########');

/** A real T, for a first look at what a piece is. */
export class SampleWell {
  private readonly board = Board.fromRows([...top, ...hidden]);
  piece = this.newPiece();

  restart(): void {
    this.piece = this.newPiece();
  }

  /** A picture, with the piece's squares as 1 to 4, between the walls. */
  rows(): string[] {
    const cells = top.map((row) => [...row]);
    this.piece.squares.forEach(({ hPosition, vPosition }, index) => {
      cells[vPosition][hPosition] = String(index + 1);
    });
    return cells.map((row) => `|${row.join('')}|`);
  }

  /** One row down, so that it can turn without leaving the picture. */
  private newPiece(): T {
    const piece = new T(this.board);
    piece.fall();
    return piece;
  }
}
