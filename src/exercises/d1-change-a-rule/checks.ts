import { Board } from 'falling-classes';
import type { Game, GameOptions } from 'falling-classes';
import {
  behavesAsSolution,
  must,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

type GameClass = new (options: GameOptions) => Game;

/** The ways in which a player lands a piece. They are not steps. */
const controls = ['hardDrop', 'softDrop', 'tick'];

function paysForLines(PenaltyGame: GameClass): boolean {
  const board = Board.fromRows(Array(4).fill('IIIIIIIIII'));
  const game = new PenaltyGame({ board });
  game.hardDrop();
  return game.score >= 800;
}

function changesOneStep(work: Work): void {
  const PenaltyGame = work.get<GameClass>('PenaltyGame.ts', 'PenaltyGame');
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

const penalty: Check = {
  name: 'misses cost 10, 20, 30 and so on, and lines score as usual',
  run: (work) => behavesAsSolution(work, 'PenaltyGame'),
};

export default {
  playable: true,
  checks: [
    penalty,
    {
      name: 'it overrides a step, and copies nothing from Game',
      guards: true,
      lesson: true,
      run: changesOneStep,
    },
    { ...restAsSolution, buildsOn: [penalty] },
  ],
} satisfies Checks;
