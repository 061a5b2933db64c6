import { Board } from '../../src/index';
import { boardOf, bottomRows, rows } from '../support/pictures';

describe('a board', () => {
  it('starts as twenty empty rows of ten cells', () => {
    expect(new Board().toRows()).toEqual(new Array(20).fill('..........'));
  });

  it('is not free beyond the walls or the floor, but is above the well', () => {
    const board = new Board();
    expect(board.isFree(-1, 5)).toBe(false);
    expect(board.isFree(10, 5)).toBe(false);
    expect(board.isFree(4, 20)).toBe(false);
    expect(board.isFree(-1, -3)).toBe(false);
    expect(board.isFree(4, -6)).toBe(true);
  });

  it('remembers the kind that was last fixed in a cell', () => {
    const board = boardOf('#T........');
    board.fix(0, 19, 'Diamond');
    expect(board.isFree(0, 19)).toBe(false);
    expect(bottomRows(1, board)).toEqual(['DT........']);
  });

  it('names a row of the wrong width, and a cell outside the well', () => {
    expect(() => boardOf('####')).toThrow('"####" is not 10 cells wide');
    expect(() => new Board().fix(10, 3, 'T')).toThrow('(10, 3) is outside');
  });
});

describe('clearing lines', () => {
  it('removes rows that are apart, and keeps the others in order', () => {
    const board = boardOf(`
      A.........
      ##########
      .B........
      ##########`);
    expect(board.clearLines()).toBe(2);
    expect(bottomRows(4, board)).toEqual(
      rows(`
      ..........
      ..........
      A.........
      .B........`),
    );
  });

  it('moves the top row down, and leaves no copy of it', () => {
    const board = boardOf('##########');
    board.fix(2, 0, 'T');
    board.clearLines();
    expect(board.toRows().slice(0, 2)).toEqual(['..........', '..T.......']);
  });

  it('brings hidden squares down into the well', () => {
    const board = boardOf('##########');
    board.fix(2, -1, 'I');
    board.clearLines();
    expect(board.toRows()[0]).toBe('..I.......');
    expect(board.isFree(2, -1)).toBe(true);
  });
});

it('lists its filled cells, hidden ones too, and erases one', () => {
  const board = Board.fromRows(['ab........']);
  board.fix(9, -3, 'Kite');
  for (const [h, v] of [
    [0, 19],
    [5, 5],
    [-1, 19],
    [10, 19],
    [0, 20],
    [0, -9],
  ]) {
    board.erase(h, v);
  }
  expect(board.fixedCells()).toEqual([
    { hPosition: 1, vPosition: 19, kind: 'b' },
    { hPosition: 9, vPosition: -3, kind: 'Kite' },
  ]);
  expect(board.toRows().at(-1)).toBe('.b........');
});
