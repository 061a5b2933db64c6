/** What one exercise may use. docs/contributor/checker.md states the same figures. */
export const limits = {
  /** Calls and turns of loops, the checks' own included. */
  steps: 3_000_000,
  /** Only a backstop, for work that takes long in few steps. */
  seconds: 10,
  memoryBytes: 32 * 1024 * 1024,
  stackBytes: 64 * 1024,
  outputCharacters: 4000,
  outputLines: 100,
  files: 20,
  fileCharacters: 50_000,
  typeErrors: 20,
};

/** How much of a project is tried. docs/learner/project.md has the same. */
export const projectLimits = {
  /** In all of its files. */
  characters: 100_000,
  tests: 100,
  pieces: 8,
  games: 4,
  piecesInGame: 60,
  mutants: 20,
  /** For all the mutants together: to run, and to compile. */
  mutantSteps: 1_500_000,
  mutantCharacters: 60_000,
};
