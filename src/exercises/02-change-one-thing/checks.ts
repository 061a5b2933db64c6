import { methods } from '../../checker/checkPiece';
import { keepsContract, moves, neverTurns } from '../../checker/sandbox/expect';
import { must } from '../../checker/sandbox/Work';
import type { Checks, Work } from '../../checker/sandbox/Work';
import { Board, L, Tetrimino } from '../../index';
import type { PieceClass } from '../../index';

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
    { name: 'StiffL is an L', run: stiffL },
    {
      name: 'it never turns, and says so',
      run(work) {
        neverTurns(stiffL(work));
        keepsContract(stiffL(work), moves);
      },
    },
    {
      name: 'it inherits everything else',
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
  ],
} satisfies Checks;
