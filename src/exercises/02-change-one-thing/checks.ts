import { Board, L, Tetrimino } from 'falling-classes';
import type { PieceClass } from 'falling-classes';
import {
  keepsContract,
  methods,
  must,
  restAsSolution,
  staysUnturned,
} from 'falling-classes/checks';
import type { Checks, Work } from 'falling-classes/checks';

function stiffL(work: Work): PieceClass {
  const StiffL = work.get<PieceClass>('StiffL.ts', 'StiffL');
  must(
    StiffL.prototype instanceof L,
    'StiffL is not a subclass of L',
    'Which word gives a class its parent?',
  );
  return StiffL;
}

export default {
  playable: true,
  checks: [
    { name: 'StiffL is an L', lesson: true, run: stiffL },
    { name: 'it never turns', run: (work) => staysUnturned(stiffL(work)) },
    {
      name: 'it returns false, to say that it did not turn',
      run(work) {
        const turned = new (stiffL(work))(new Board()).checkAndRotate();
        must(
          turned === false,
          `StiffL.checkAndRotate() returned ${turned}, not false`,
          'What it returns tells the game whether the piece turned.',
        );
        keepsContract(stiffL(work), ['checkAndRotate']);
      },
    },
    {
      name: 'it inherits everything else',
      guards: true,
      lesson: true,
      run(work) {
        const piece = new (stiffL(work))(new Board());
        const inherited = Object.getOwnPropertyNames(Tetrimino.prototype);
        for (const name of [...methods, ...inherited]) {
          if (name === 'constructor' || name === 'checkAndRotate') continue;
          must(
            Reflect.get(piece, name) === Reflect.get(L.prototype, name),
            `StiffL has a ${name}() of its own`,
            'What would run if you took it out?',
          );
        }
      },
    },
    { ...restAsSolution, name: 'it still moves as an L does' },
  ],
} satisfies Checks;
