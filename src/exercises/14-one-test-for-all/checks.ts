import { classicPieces } from 'falling-classes';
import type { PieceClass } from 'falling-classes';
import { fail, must, show } from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';
import { faults, subclassWith } from './faulty';
import type { Fault } from './faulty';

const names = Object.keys(faults) as Fault[];

const faultless = 'a subclass of T that has no fault';

const sound = [
  ...classicPieces.map((Piece) => [`the game's own ${Piece.name}`, Piece]),
  [faultless, subclassWith()],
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

function passes(work: Work, names: string[]): void {
  const thrown = work.once(thrownFor);
  const name = names.find((each) => thrown.has(each));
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
      // Each is a subclass of T. A test that fails all those has caught none.
      passes(work, [faultless]);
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
  // A test may well try every cell, in every direction.
  allowance: 5,
  checks: [
    {
      name: 'testPiece passes the real seven',
      run: (work) =>
        passes(
          work,
          sound.map(([name]) => name),
        ),
    },
    ...names.map(catches),
  ],
} satisfies Checks;
