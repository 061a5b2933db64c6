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
