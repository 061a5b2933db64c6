import { show } from '../../checker/sandbox/show';
import { fail, must } from '../../checker/sandbox/Work';
import type { Check, Checks, Work } from '../../checker/sandbox/Work';
import { classicPieces } from '../../index';
import type { PieceClass } from '../../index';
import { faults, subclassWith } from './faulty';
import type { Fault } from './faulty';

const names = Object.keys(faults) as Fault[];

const sound = [
  ...classicPieces.map((Piece) => [`the game's own ${Piece.name}`, Piece]),
  ['a subclass of T that has no fault', subclassWith()],
] as [string, PieceClass][];

/**
 * What the test throws for each class. It is loaded anew for each, and called
 * from one place, so that neither a count nor the stack says which is which.
 */
function thrownFor(work: Work): Map<string, unknown> {
  const faulty = names.map((name) => [name, subclassWith(name)] as const);
  const thrown = new Map<string, unknown>();
  for (const [name, Piece] of [...sound, ...faulty]) {
    const testPiece = work
      .afresh()
      .get<(Piece: PieceClass) => void>('testPiece.ts', 'testPiece');
    try {
      testPiece(Piece);
    } catch (error) {
      thrown.set(name, error);
    }
  }
  return thrown;
}

function passesTheSound(work: Work): void {
  const thrown = work.once(thrownFor);
  const [name] = sound.find(([name]) => thrown.has(name)) ?? [];
  if (!name) return;
  fail({
    headline: `Your test fails ${name}: ${show(thrown.get(name))}`,
    advice: 'Is that promise one that every piece makes, on that board?',
  });
}

function catches(fault: Fault): Check {
  return {
    name: `it catches the ${fault}`,
    run(work) {
      // A test that fails everything has caught nothing.
      passesTheSound(work);
      must(
        work.once(thrownFor).has(fault),
        `Your test passes a piece that ${faults[fault]}`,
        'On what board would that show, and what should be true afterwards?',
      );
    },
  };
}

export default {
  withheld: ['checkPiece'],
  checks: [
    {
      name: 'testPiece passes the real seven',
      starterPasses: true,
      run: passesTheSound,
    },
    ...names.map(catches),
  ],
} satisfies Checks;
