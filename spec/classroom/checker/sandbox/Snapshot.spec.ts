import { Snapshot } from '../../../../src/classroom/checker/sandbox/Snapshot';

const stackWords = 1_000_000;

/** Data, a long stack that is not in use, and a heap that begins at `start`. */
function memory(start) {
  const words = new Int32Array(3 * stackWords);
  return words.fill(1, 256, 9000).fill(2, start, start + 50_000);
}

const firstDifference = (a, b) => a.findIndex((word, at) => word !== b[at]);

test.each([0, 1, 4095])(
  'a heap that begins %i words into a page is put back, with the zeros after it',
  (offset) => {
    const start = 4096 * 300 + offset;
    const words = memory(start);
    const snapshot = new Snapshot(words.buffer);
    words.fill(7, 0, 20_000).fill(7, start, start + 100_000);
    snapshot.restore();
    expect(firstDifference(words, memory(start))).toBe(-1);
  },
);

test('a later snapshot has its own changes, and nothing of an earlier run', () => {
  const words = memory(stackWords);
  const clean = new Snapshot(words.buffer);
  words.fill(7, stackWords, 2 * stackWords);
  clean.restoreAlone();
  const grow = (all) => all.fill(3, stackWords + 40_000, stackWords + 400_000);
  grow(words);
  const grown = clean.withChanges();

  clean.restoreAlone();
  expect(firstDifference(words, memory(stackWords))).toBe(-1);
  grown.restore();
  expect(firstDifference(words, grow(memory(stackWords)))).toBe(-1);
});
