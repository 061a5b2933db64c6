import type { Direction } from 'falling-classes';
import {
  behavesAsSolution,
  namesOnlyLeading,
  pieceClass,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks } from 'falling-classes/checks';

function movesLeft(direction: Direction): Check {
  return {
    name: `Kite moves to the left when it points ${direction}`,
    run: (work) =>
      behavesAsSolution(work, 'Kite.checkAndMoveToLeft', direction),
  };
}

export default {
  playable: true,
  checks: [
    movesLeft('left'),
    movesLeft('up'),
    movesLeft('right'),
    movesLeft('down'),
    {
      name: 'it asks only the leading squares',
      guards: true,
      run: (work) =>
        namesOnlyLeading(pieceClass(work, 'Kite'), 'checkAndMoveToLeft'),
    },
    { ...restAsSolution, name: 'its other three methods still work' },
  ],
} satisfies Checks;
