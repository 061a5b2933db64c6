import { Board, Game } from 'falling-classes';
import type { Tetrimino } from 'falling-classes';
import {
  behavesAsSolution,
  fail,
  must,
  pieceClass,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

function popped(
  piece: Tetrimino,
  board: Board,
  who: string,
  advice: string,
  landing = 'fall',
): void {
  const bottom = board.toRows().slice(-2);
  if (/[^.]/.test(board.toRows().join(''))) {
    fail({
      headline: `${who}, and the Bubble was fixed on the board`,
      picture: [
        {
          title: 'expected',
          rows: bottom.map((row) => row.replace(/./g, '.')),
        },
        {
          title: 'yours',
          rows: bottom.map((row) => row.replace(/[^.]/g, '#')),
        },
      ],
      advice,
      scene: { piece: 'Bubble', at: [4, Board.height - 2], key: [landing] },
    });
  }
  must(
    !piece.active,
    `${who}, and the Bubble is still active`,
    'The game waits for active to be false before it deals the next piece.',
  );
}

function popsWhenFrozen(work: Work): void {
  const board = new Board();
  const bubble = new (pieceClass(work, 'Bubble'))(board);
  for (let row = 0; row < Board.height; row++) bubble.checkAndMoveDown();
  bubble.freeze();
  popped(
    bubble,
    board,
    'freeze() was called',
    'fall() is not the only way to land. Whose code runs for this call, and what does it do?',
    'freeze',
  );
  behavesAsSolution(work, 'Bubble.freeze');
}

function popsInGame(work: Work): void {
  const game = new Game({ pieces: [pieceClass(work, 'Bubble')] });
  const bubble = game.current;
  game.hardDrop();
  popped(
    bubble,
    game.board,
    'Game dropped it',
    'Which method does a landing call, and whose code runs for it?',
  );
}

function overridesFreeze(work: Work): void {
  const marked = work
    .syntax()
    .filter((n) => n.kind === 'OverrideKeyword' && n.within[0] === 'Bubble');
  must(
    marked.length > 0,
    "Nothing says that Bubble's method is meant to replace an inherited one",
    'Which word asks the compiler to check that?',
  );
  must(
    marked.some(({ within }) => within[1] === 'freeze'),
    'Bubble does not override the method that fixes a piece on the board',
    'Which method does every way of landing call?',
  );
}

const inGame: Check = { name: 'a Bubble pops in a real game', run: popsInGame };

export default {
  playable: true,
  unmended: ['freeze', 'override'],
  checks: [
    inGame,
    {
      name: 'it pops whoever freezes it',
      buildsOn: [inGame],
      run: popsWhenFrozen,
    },
    {
      name: 'the method that pops it is marked as an override',
      guards: true,
      lesson: true,
      run: overridesFreeze,
    },
    {
      ...restAsSolution,
      name: 'a Bubble still moves, and land() still lands other pieces',
    },
  ],
} satisfies Checks;
