import { checkMethods } from '../../checker/checkPiece';
import {
  keepsContract,
  looksLike,
  pieceClass,
} from '../../checker/sandbox/expect';
import { fail } from '../../checker/sandbox/Work';
import type { Check, Checks, Work } from '../../checker/sandbox/Work';
import type { Direction, PieceClass, Violation } from '../../index';

function kite(work: Work): PieceClass {
  const Kite = pieceClass(work, 'Kite');
  looksLike(Kite, {
    left: '..4 12. .3.',
    up: '.1. 32. ..4',
    right: '.3. .21 4..',
    down: '4.. .23 .1.',
  });
  return Kite;
}

function violations(work: Work): Violation[] {
  const Kite = work.once(kite);
  const found = checkMethods(Kite, ['checkAndMoveToLeft']);
  // A broken turn would keep the contract from reaching some directions.
  work.once(turns);
  return found;
}

function turns(work: Work): void {
  keepsContract(work.once(kite), ['checkAndRotate']);
}

function movesLeft(direction: Direction): Check {
  return {
    name: `Kite moves to the left when it points ${direction}`,
    run(work) {
      for (const violation of work.once(violations)) {
        if ((violation.direction ?? direction) === direction) fail(violation);
      }
    },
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
      name: 'its other three methods still work',
      starterPasses: true,
      run(work) {
        work.once(turns);
        keepsContract(work.once(kite), [
          'checkAndMoveToRight',
          'checkAndMoveDown',
        ]);
      },
    },
  ],
} satisfies Checks;
