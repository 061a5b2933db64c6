import { Board, Game } from 'falling-classes';
import type { GameOptions } from 'falling-classes';
import {
  behavesAsSolution,
  fail,
  must,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks, SceneCall, Work } from 'falling-classes/checks';

type GameClass = new (options: GameOptions) => Game;

/** The ways in which a player lands a piece. They are not steps. */
const controls = ['hardDrop', 'softDrop', 'tick'];

/** The lines that each piece clears, and the points for that, at level 1. */
const example = [
  [0, -10],
  [0, -20],
  [0, -30],
  [1, 100],
  [0, -10],
  [0, -20],
];

function gameClass(work: Work): GameClass {
  return work.afresh().get<GameClass>('PenaltyGame.ts', 'PenaltyGame');
}

/** Drops a piece into a well with just this many full rows. Returns its points. */
function drop(game: Game, lines: number): number {
  const { board, score } = game;
  for (const { hPosition, vPosition } of board.fixedCells()) {
    board.erase(hPosition, vPosition);
  }
  const full = Board.fromRows(Array(lines).fill('xxxxxxxxxx'));
  for (const { hPosition, vPosition } of full.fixedCells()) {
    board.fix(hPosition, vPosition, 'x');
  }
  game.hardDrop();
  return game.score - score;
}

function scoresAsInExample(work: Work, level: number): void {
  const game = new (gameClass(work))({ level });
  must(
    game.level === level,
    `new PenaltyGame({ level: ${level} }) starts at level ${game.level}`,
    'Does your constructor pass its options to super? A class with no constructor does that by itself.',
  );
  const usual = new Game({ level });
  const pieces = example.map(([lines, points]) => {
    const forLines = lines > 0 ? points * level : 0;
    const forDrop = drop(usual, lines) - forLines;
    const expected = lines > 0 ? forLines : points;
    return { lines, forDrop, expected, found: drop(game, lines) - forDrop };
  });
  const index = pieces.findIndex(({ found, expected }) => found !== expected);
  if (index < 0) return;

  const { lines, forDrop, expected, found } = pieces[index];
  const what = lines > 0 ? 'cleared a line' : 'missed';
  const soFar = pieces.slice(0, index + 1).map((piece) => piece.lines);
  const calls = soFar.flatMap((count): SceneCall[] => [
    ['fullRows', count],
    ['game.hardDrop'],
  ]);
  fail({
    headline: `Piece ${index + 1} ${what} at level ${level}, and scored ${found}, not ${expected}`,
    mistake: `A piece that ${what} scored the wrong points`,
    behaviour: pieces.map((piece) => piece.found).join(),
    advice: `Lines cleared by each piece so far: ${soFar.join(', ')}. The ${forDrop} points for the drop itself are not counted here.`,
    scene: { mode: 'PenaltyGame', seed: 0, level, key: calls.pop(), calls },
  });
}

function paysForLines(PenaltyGame: GameClass): boolean {
  if (!Object.hasOwn(PenaltyGame.prototype, 'scoreLines')) return false;
  try {
    return drop(new PenaltyGame({}), 4) >= 800;
  } catch {
    // A crash is no dodge, and the other checks report it.
    return false;
  }
}

function changesOneStep(work: Work): void {
  const PenaltyGame = gameClass(work);
  const control = controls.find((name) =>
    Object.hasOwn(PenaltyGame.prototype, name),
  );
  must(
    !control,
    `PenaltyGame overrides ${control}(), which is not one of the steps of lock()`,
    'A piece can land in more than one way. Which step do they all lead to?',
  );
  must(
    !work.syntax().some(({ name }) => name === 'clearLines'),
    'PenaltyGame clears the lines itself, as a copy of lock() would',
    'Leave lock() to Game. Which of its steps is given the number of lines?',
  );
  const callsParent = work
    .structure()
    .some((fact) => fact.kind === 'callsSuper');
  must(
    callsParent || !paysForLines(PenaltyGame),
    'PenaltyGame works out the points for lines itself',
    'Game knows them already. How does an override call the method that it replaces?',
  );
}

const asInExample: Check = {
  name: 'misses cost 10, 20, 30, and a line starts them again',
  run: (work) => [1, 3].forEach((level) => scoresAsInExample(work, level)),
};

const penalty: Check = {
  name: 'the rule holds through whole games, however a piece lands',
  buildsOn: [asInExample],
  run: (work) => behavesAsSolution(work, 'PenaltyGame'),
};

export default {
  playable: true,
  checks: [
    asInExample,
    penalty,
    {
      name: 'it overrides a step, and copies nothing from Game',
      guards: true,
      lesson: true,
      run: changesOneStep,
    },
    { ...restAsSolution, buildsOn: [asInExample, penalty] },
  ],
} satisfies Checks;
