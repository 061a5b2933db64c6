// Runs in the game page, as part of the script that playScript() writes.
import type { PieceClass } from '../../../pieces/Tetrimino';
import { link } from '../modules';
import type { Module } from '../modules';

const mostSteps = 100_000;
const mostMilliseconds = 1000;

let steps = 0;
let startedAt = 0;

/**
 * Throws when the student's code has kept the page busy for too long. It
 * goes on throwing until the page has had a turn, so catching does not help.
 */
export function step(place: string): void {
  if (steps++ === 0) {
    startedAt = Date.now();
    setTimeout(() => (steps = 0));
  }
  if (steps % 256 === 0 && Date.now() - startedAt > mostMilliseconds) {
    steps = mostSteps;
  }
  if (steps < mostSteps) return;
  throw new Error(
    `${place}: this ran on and on, so it was stopped. Is there a loop that ` +
      'never ends, or a move that always returns true?',
  );
}

let latestLine = 0;

/** Spread in after the last argument of each call, so it runs just before. */
export function calling(line: number): [] {
  latestLine = line;
  return [];
}

export function lineOfCall(): number {
  return latestLine;
}

interface PlayedExercise {
  modules: [path: string, module: Module][];
  /** The exports that the compiler found to be whole classes of piece. */
  pieces: [path: string, name: string][];
}

export function piecesOf(
  exercises: PlayedExercise[],
  library: object,
): PieceClass[] {
  const pieces = exercises.flatMap(({ modules, pieces }) => {
    const load = link(new Map(modules), library);
    return pieces.map(([path, name]) => load(path)[name] as PieceClass);
  });
  const { Tetrimino } = library as { Tetrimino: PieceClass };
  const shipped = Object.values(library);
  return [...new Set(pieces)].filter(
    (Piece) =>
      Piece?.prototype instanceof Tetrimino && !shipped.includes(Piece),
  );
}
