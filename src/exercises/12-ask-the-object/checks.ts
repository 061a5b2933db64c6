import { Board } from 'falling-classes';
import type { Tetrimino } from 'falling-classes';
import {
  behavesAsSolution,
  fail,
  must,
  pieceClass,
  restAsSolution,
  supplierOf,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

type Treasure = Tetrimino & { points(level: number): number };
type Total = (treasures: Tetrimino[], level: number) => number;
type Unseen = { parent: string; found: number; isAsked: boolean };

function total(work: Work, treasures: Tetrimino[], level: number): number {
  return work.get<Total>('Treasure.ts', 'totalPoints')(treasures, level);
}

function knowsItsPoints(name: string): Check {
  return {
    name: `a ${name} knows its own points`,
    run(work) {
      const piece = new (pieceClass(work, name, 'Treasure.ts'))(new Board());
      const supplier = supplierOf(piece, 'points');
      must(supplier, `${name} has no points() method`);
      must(
        supplier === name,
        `${name} leaves points() to ${supplier}`,
        `Each treasure needs a points() of its own. Which class knows what a ${name} is worth?`,
      );
      behavesAsSolution(work, name);
    },
  };
}

/** A new subclass of each class in turn, so that no class is special. */
function totalsOfUnseen(work: Work): Unseen[] {
  return ['Treasure', 'Coin', 'Gem', 'Crown'].map((parent) => {
    const Parent: new (board: Board) => object = pieceClass(
      work,
      parent,
      'Treasure.ts',
    );
    let isAsked = false;
    class Pearl extends Parent {
      points = (level: number): number => {
        isAsked = true;
        return 1000 + level;
      };
    }
    const pearl = new Pearl(new Board()) as unknown as Treasure;
    return { parent, found: total(work, [pearl], 4), isAsked };
  });
}

const countsUnseen: Check = {
  name: 'totalPoints counts treasures it has never seen',
  run(work) {
    for (const { parent, found } of work.once(totalsOfUnseen)) {
      must(
        found === 1004,
        `A new subclass of ${parent} says that it is worth 1004, but totalPoints counted ${found}`,
        'Does totalPoints ask the treasure, or decide for it?',
      );
    }
  },
};

function asksEach(work: Work): void {
  const place = work.syntax().find(({ kind }) => kind === 'InstanceOfKeyword');
  if (place) fail({ headline: 'This still asks what class it has', place });
  must(
    work.once(totalsOfUnseen).every(({ isAsked }) => isAsked),
    'totalPoints does not call points() on every treasure',
  );
}

const knowTheirPoints = ['Coin', 'Gem', 'Crown'].map(knowsItsPoints);

export default {
  checks: [
    ...knowTheirPoints,
    countsUnseen,
    {
      name: 'totalPoints asks each treasure, and never what class it has',
      guards: true,
      lesson: true,
      run: asksEach,
    },
    {
      name: 'a treasure that forgets points() does not compile',
      run(work) {
        const errors = work.typeErrorsIn(`
          import { Treasure } from './Treasure';
          class Forgetful extends Treasure {}
          (treasure: Treasure): number => treasure.points(1);`);
        must(
          errors.includes(2515),
          'A subclass of Treasure with no points() compiles',
          'How does a base class make every subclass supply a method?',
        );
        must(
          errors.length === 1,
          'Treasure does not declare a public points(level: number): number',
        );
      },
    },
    {
      name: 'the totals are as they were',
      buildsOn: [countsUnseen, ...knowTheirPoints],
      run(work) {
        behavesAsSolution(work, 'totalPoints');
        restAsSolution.run(work);
      },
    },
  ],
} satisfies Checks;
