import { Square } from '../../src/index';
import { boardOf } from '../support/pictures';

const board = boardOf(`
  ...#......
  ....#.....`);

it.each([
  ['in open space', 7, 5, false, false, false],
  ['in the left corner', 0, 19, true, false, true],
  ['against the right wall', 9, -2, false, true, false],
  ['beside and on the stack', 4, 18, true, false, true],
  ['left of the stack', 2, 18, false, true, false],
])('a square %s knows what is around it', (_, h, v, left, right, under) => {
  const square = new Square(board, 'T', h, v);
  expect(square.fixedSquareOnLeft()).toBe(left);
  expect(square.fixedSquareOnRight()).toBe(right);
  expect(square.fixedSquareUnder()).toBe(under);
  expect(square.canFall()).toBe(!under);
  expect([square.hPosition, square.vPosition]).toEqual([h, v]);
});

it('a square asks a painter for its own cell', () => {
  const paint = jest.fn();
  new Square(board, 'T', 2, 7).draw({ paint });
  expect(paint.mock.calls).toEqual([[2, 7, 'T']]);
});
