import { classicPieces } from 'falling-classes';
import type { PieceClass } from 'falling-classes';
import { fail, must, show } from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';
import { faults, subclassWith } from './faulty';
import type { Fault } from './faulty';

type Test = (Piece: PieceClass) => void;
type Expect = (condition: boolean, promise: string) => void;

/** A loop may wait for a promise to fail. */
const mostSkips = 1000;

const names = Object.keys(faults) as Fault[];

const faultless = 'a subclass of T that has no fault';

const sound = [
  ...classicPieces.map((Piece) => [`the game's own ${Piece.name}`, Piece]),
  [faultless, subclassWith()],
] as [string, PieceClass][];

/**
 * What the test throws for a class, if anything. It is loaded anew for each,
 * so that no count says which is which. `isSkipped` sees each failed promise.
 */
function thrownBy(
  work: Work,
  Piece: PieceClass,
  isSkipped?: (promise: string) => boolean,
): { error: unknown } | undefined {
  const fresh = work.afresh();
  const test = fresh.get<Test>('testPiece.ts', 'testPiece');
  if (isSkipped) {
    const helpers = fresh.exportsOf('helpers.ts');
    const expect = helpers.expect as Expect;
    const skipping: Expect = (condition, promise) =>
      expect(condition || isSkipped(promise), promise);
    Reflect.set(helpers, 'expect', skipping);
  }
  try {
    test(Piece);
  } catch (error) {
    return { error };
  }
}

/** By the class's name. All are called from one place: stacks look alike. */
function thrownFor(work: Work): Map<string, unknown> {
  const faulty = names.map((name) => [name, subclassWith(name)] as const);
  const thrown = new Map<string, unknown>();
  for (const [name, Piece] of [...sound, ...faulty]) {
    const result = thrownBy(work, Piece);
    if (result) thrown.set(name, result.error);
  }
  return thrown;
}

/**
 * Each faulty class is a subclass of T, so a promise that fails a faultless
 * one catches nothing. One such promise is skipped, to see what the rest catch.
 */
function caughtBy(work: Work): Fault[] {
  const thrown = work.once(thrownFor);
  if (!thrown.has(faultless)) return names.filter((name) => thrown.has(name));
  let wrongPromise: string | undefined;
  let skips = 0;
  const isSkipped = (promise: string): boolean =>
    promise === (wrongPromise ??= promise) && ++skips < mostSkips;
  const [failsFaultless, ...failsFaulty] = [undefined, ...names].map((name) => {
    skips = 0;
    return thrownBy(work, subclassWith(name), isSkipped);
  });
  return failsFaultless ? [] : names.filter((_, index) => failsFaulty[index]);
}

function passes(work: Work, names: string[]): void {
  const thrown = work.once(thrownFor);
  const name = names.find((each) => thrown.has(each));
  if (!name) return;
  fail({
    headline: `Your test fails ${name}: ${show(thrown.get(name))}`,
    mistake: `The test fails ${name}`,
    advice: 'Is that promise one that every piece makes, on that board?',
  });
}

const passesSound: Check = {
  name: 'testPiece passes the real seven',
  run: (work) =>
    passes(
      work,
      sound.map(([name]) => name),
    ),
};

function catches(fault: Fault): Check {
  return {
    name: `it catches the ${fault}`,
    buildsOn: [passesSound],
    run(work) {
      if (work.once(caughtBy).includes(fault)) return;
      passes(work, [faultless]);
      fail({
        headline: `Your test passes a piece that ${faults[fault]}`,
        advice:
          'On what board would that show, and what should be true afterwards?',
      });
    },
  };
}

function catchesMost(work: Work): void {
  const { length } = work.once(caughtBy);
  must(
    length > names.length / 2,
    'Your test tells fewer than three of the five from a piece with no fault',
  );
}

export default {
  withheld: ['checkPiece'],
  // A test may well try every cell, in every direction.
  allowance: 5,
  checks: [
    passesSound,
    ...names.map(catches),
    {
      name: 'it tests most of the contract',
      guards: true,
      lesson: true,
      run: catchesMost,
    },
  ],
} satisfies Checks;
