import type { Direction } from 'falling-classes';
import {
  directionChecks,
  lookingOf,
  must,
  pieceClass,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks } from 'falling-classes/checks';

const move = 'checkAndMoveToLeft';
const directions: Direction[] = ['left', 'up', 'right', 'down'];

// A test asks more of this, as there a neighbour's squares may fit by luck.
const choosesSquares: Check = {
  name: 'it chooses the leading squares by the direction',
  guards: true,
  lesson: true,
  run(work) {
    const looks = lookingOf(pieceClass(work, 'Kite'), move);
    const chosen = looks.map(({ asked }) => asked.join()).filter(Boolean);
    must(
      new Set(chosen).size > 1,
      `Kite.${move}() does not choose its squares by the direction`,
      'Take the four pictures one at a time.',
    );
  },
};

export default {
  playable: true,
  checks: [
    ...directionChecks('Kite', move, directions).filter((c) => !c.lesson),
    choosesSquares,
    { ...restAsSolution, name: 'its other three methods still work' },
  ],
} satisfies Checks;
