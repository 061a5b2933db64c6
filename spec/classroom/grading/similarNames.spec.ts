import { expectNoMarkToMove } from './support/similarNames';

test('in classes of similar names, no mark moves', () =>
  expectNoMarkToMove(100, 1));
