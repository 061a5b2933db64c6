import { Board } from 'falling-classes';
import type { Cell } from 'falling-classes';
import {
  fail,
  must,
  pieceClass,
  poseOf,
  restAsSolution,
} from 'falling-classes/checks';
import type { Checks, Work } from 'falling-classes/checks';

const pictured: Cell[] = [
  [3, 0],
  [4, 1],
  [5, 0],
  [6, 1],
];

/** Puts a class in the parent's place, to record what super(...) is given. */
function givenToSuper(work: Work): { board: Board; given: unknown[] } {
  must(
    !work.typeErrors().includes(2377),
    "Zigzag's constructor never runs Tetrimino's",
    'Until it does, the piece has no squares.',
  );
  const Zigzag = pieceClass(work.afresh(), 'Zigzag');
  const Parent = Object.getPrototypeOf(Zigzag);
  let given: unknown[] = [];
  class Recording extends Parent {
    constructor(...values: unknown[]) {
      must(
        values.length >= 6,
        `super(...) is given ${values.length} of the 6 arguments that it needs`,
        "The task lists the parameters of Tetrimino's constructor.",
      );
      super(...values);
      given = values;
    }
  }
  Object.setPrototypeOf(Zigzag, Recording);
  const board = new Board();
  new Zigzag(board);
  return { board, given };
}

function arePictured(cells: unknown[], says: string, advice: string): void {
  pictured.forEach((cell, index) => {
    const found = JSON.stringify(cells[index])?.replace(',', ', ');
    if (found === `[${cell.join(', ')}]`) return;
    const headline = `${says} s${index + 1} at ${found}`;
    fail({ headline, advice, scene: { piece: 'Zigzag' } });
  });
}

/** One wrong cell may be another's too. Three alike stand for nothing. */
function placesThroughSuper(work: Work): void {
  const cells = work.once(givenToSuper).given.slice(2).map(String);
  must(
    new Set(cells).size > 2,
    'super(...) is not given a cell of its own for each square',
    "Tetrimino's constructor makes the squares. What must it be told?",
  );
}

export default {
  playable: true,
  checks: [
    {
      name: 'super(...) is given the board',
      run(work) {
        const { board, given } = work.once(givenToSuper);
        must(
          given[0] === board,
          'super(...) is not given the board that Zigzag was given',
          'On which board should the piece look for fixed squares?',
        );
      },
    },
    {
      name: 'super(...) is given the kind',
      run(work) {
        const [, kind] = work.once(givenToSuper).given;
        must(
          kind === 'W',
          `super(...) is given the kind ${JSON.stringify(kind)}`,
          'Which kind does the task ask for?',
        );
      },
    },
    {
      name: 'super(...) is given the four cells',
      run(work) {
        arePictured(
          work.once(givenToSuper).given.slice(2),
          'super(...) is told to put',
          'Is that where the picture has it? A cell is [column, row].',
        );
        arePictured(
          poseOf(new (pieceClass(work, 'Zigzag'))(new Board())).cells,
          'A new Zigzag has',
          'What moves it after super(...)?',
        );
      },
    },
    {
      name: "it leaves placing the squares to Tetrimino's constructor",
      guards: true,
      lesson: true,
      run: placesThroughSuper,
    },
    {
      ...restAsSolution,
      name: 'its four methods still work',
      run(work) {
        work.once(givenToSuper);
        restAsSolution.run(work);
      },
    },
  ],
} satisfies Checks;
