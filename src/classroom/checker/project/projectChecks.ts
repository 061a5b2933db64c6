// Runs inside the sandbox: the checks of a project, which has no solution.
import { checkPiece } from '../../../contract/checkPiece';
import type * as Library from '../../../index';
import type { Game, PieceClass } from '../../../index';
import { modeOf } from '../play/load';
import type { PlayableExport } from '../play/load';
import type { Playable } from '../play/Playable';
import { show } from '../sandbox/show';
import { fail } from '../sandbox/Work';
import type { Checks, Work } from '../sandbox/Work';
import { playThrough } from './playThrough';
import { checkNames } from './ProjectPlan';
import type { ProjectPlan, SeededGames, StudentTest } from './ProjectPlan';

export function projectChecks(plan: ProjectPlan, library: object): Checks {
  const runs = [
    ...plan.tests.map((test) => (work: Work) => runTest(test, work)),
    ...plan.pieces.map((piece) => (work: Work) => examine(piece, work)),
    ...plan.games.map(
      (games) => (work: Work) =>
        playAll(games, plan.pieces, work, library as typeof Library),
    ),
  ];
  const checks = checkNames(plan).map((name, at) => ({ name, run: runs[at] }));
  return { checks };
}

/** The files are loaded anew, so that no test depends on another. */
function runTest({ name, ...place }: StudentTest, work: Work): void {
  const test = work.afresh().exportsOf(place.file)[name];
  if (typeof test !== 'function') {
    fail({
      headline: `${name} is not exported, so it cannot be run`,
      mistake: 'A test is not exported',
      advice: 'Write export at the start of its line.',
      place,
    });
  }
  let result: unknown;
  try {
    result = test();
  } catch (cause) {
    const headline = `${name} threw ${show(cause)}`;
    fail({ headline, mistake: 'One of its own tests fails', place, cause });
  }
  if (result === undefined) return;
  // A returned false, or a promise that is rejected later, would pass.
  fail({
    headline: `${name} returned ${show(result)}`,
    mistake: 'A test returns a value',
    advice: 'A test returns nothing, and is not async. To fail, it throws.',
    place,
  });
}

function examine({ path, name }: Playable, work: Work): void {
  const [violation] = checkPiece(work.get<PieceClass>(path, name));
  if (violation) fail(violation);
}

function playAll(
  { maker, seeds }: SeededGames,
  pieces: Playable[],
  work: Work,
  library: typeof Library,
): void {
  const own = pieces.map(({ path, name }) => work.get<PieceClass>(path, name));
  const start = (seed: number): Game => {
    if (!maker) {
      const all = [...library.classicPieces, ...own];
      return new library.Game({ seed, pieces: all });
    }
    const made = work.get<PlayableExport>(maker.path, maker.name);
    const mode = modeOf({ ...maker, maker: made }, own, library);
    return mode.start({ seed, level: 1 });
  };
  for (const seed of seeds) {
    let game: Game | undefined;
    try {
      game = start(seed);
      playThrough(game, seed);
    } catch (cause) {
      const rows = game?.board.toRows().filter((row) => /[^.]/.test(row)) ?? [];
      const fixed = rows.map((row) => row.replace(/[^.]/g, '#'));
      fail({
        headline: `The game with seed ${seed} threw ${show(cause)}`,
        mistake: 'A game throws an error',
        picture: rows.length ? [{ title: 'the well', rows: fixed }] : undefined,
        cause,
      });
    }
  }
}
