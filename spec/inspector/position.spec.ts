import { Game } from '../../src/index';
import { Catalogue } from '../../src/inspector/Catalogue';
import {
  noPosition,
  positionOf,
  restore,
  toggleCell,
} from '../../src/inspector/position';
import { boardOf, carry, cellsOf } from '../support/pictures';

const catalogue = new Catalogue([]);

it.each([...catalogue.classes])('a link restores %s any way up', (_, Piece) => {
  for (let turns = 0; turns < 4; turns++) {
    const game = new Game({ pieces: [Piece], board: boardOf('JJ....x..O') });
    game.board.fix(0, -1, 'I');
    for (let n = 0; n < turns; n++) game.rotate();
    carry(game.current, 2, 9);

    const copy = new Game();
    const complain = jest.fn();
    restore(copy, positionOf(game, catalogue), catalogue, complain);
    expect(complain).not.toHaveBeenCalled();
    expect(copy.board).toEqual(game.board);
    for (const each of [game, copy]) each.rotate();
    expect(cellsOf(copy.current)).toEqual(cellsOf(game.current));
  }
});

it.each([
  [{ piece: 'Q' }, 'no piece “Q”'],
  [{ piece: 'I', direction: 'down' }, 'no direction “down”'],
  [{ at: '9,3' }, 'does not fit with s1 at “9,3”'],
  [{ at: 'here' }, 'does not fit'],
  [{ rows: 'xx' }, '10 cells wide'],
])('says what is wrong with %j', (parts, message) => {
  const complain = jest.fn();
  restore(
    new Game(),
    { ...noPosition, piece: 'T', ...parts },
    catalogue,
    complain,
  );
  expect(complain.mock.calls).toEqual([[expect.stringContaining(message)]]);
});

it('fills and empties a cell, and leaves the others be', () => {
  const board = boardOf('JJ........');
  toggleCell(board, 0, 19);
  toggleCell(board, 9, 19);
  expect(board.toRows()[19]).toBe('.J.......x');
});
