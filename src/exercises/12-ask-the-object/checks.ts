import { pieceClass, supplierOf } from '../../checker/sandbox/expect';
import { fail, must } from '../../checker/sandbox/Work';
import type { Checks, Work } from '../../checker/sandbox/Work';
import { Board } from '../../index';
import type { Tetrimino } from '../../index';

type Treasure = Tetrimino & { points(level: number): number };
type Total = (treasures: Tetrimino[], level: number) => number;

const cases: [name: string, turns: number, level: number, points: number][] = [
  ['Coin', 0, 1, 10],
  ['Coin', 0, 7, 70],
  ['Gem', 0, 3, 50],
  ['Crown', 0, 2, 100],
  ['Crown', 1, 2, 100],
  ['Crown', 2, 2, 200],
];

function make(work: Work, name: string, turns = 0): Treasure {
  const piece = new (pieceClass(work, name, 'Treasure.ts'))(new Board());
  for (let turn = 0; turn < turns; turn++) piece.checkAndRotate();
  return piece as Treasure;
}

function total(work: Work, treasures: Tetrimino[], level: number): number {
  return work.get<Total>('Treasure.ts', 'totalPoints')(treasures, level);
}

function answersForItself(work: Work): void {
  for (const [name, turns, level, points] of cases) {
    const piece = make(work, name, turns);
    const supplier = supplierOf(piece, 'points');
    must(supplier, `${name} has no points() method`);
    must(
      supplier === name,
      `${name} leaves points() to ${supplier}`,
      `Each treasure needs a points() of its own. Which class knows what a ${name} is worth?`,
    );
    const found = piece.points(level);
    must(
      found === points,
      `${name}.points(${level}) is ${found}, not ${points} (direction: ${piece.direction})`,
      'Compare it with its branch of the old chain.',
    );
  }
}

/** A new subclass of each class in turn, so that no class is special. */
function countsUnseen(work: Work): void {
  for (const parent of ['Treasure', 'Coin', 'Gem', 'Crown']) {
    const Parent: new (board: Board) => object = pieceClass(
      work,
      parent,
      'Treasure.ts',
    );
    class Pearl extends Parent {
      points = (level: number): number => 1000 + level;
    }
    const found = total(
      work,
      [new Pearl(new Board()) as unknown as Treasure],
      4,
    );
    must(
      found === 1004,
      `A new subclass of ${parent} says that it is worth 1004, but totalPoints counted ${found}`,
      'Does totalPoints ask the treasure, or decide for it?',
    );
  }
  const place = work.syntax().find(({ kind }) => kind === 'InstanceOfKeyword');
  if (place) fail({ headline: 'This still asks what class it has', place });
}

export default {
  checks: [
    { name: 'each treasure knows its own points', run: answersForItself },
    {
      name: 'totalPoints counts treasures it has never seen',
      run: countsUnseen,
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
      starterPasses: true,
      run(work) {
        const all = cases.map(([name, turns]) => make(work, name, turns));
        const found = total(work, all, 3);
        must(
          found === 510,
          `At level 3, two Coins, a Gem and three Crowns come to ${found}, not 510`,
          'One of the Crowns points right. Is each treasure worth what it was?',
        );
      },
    },
  ],
} satisfies Checks;
