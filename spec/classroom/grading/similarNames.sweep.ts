import { expectNoMarkToMove } from './support/similarNames';

test('in thousands of classes of similar names, no mark moves', () =>
  expectNoMarkToMove(4000, 2));
