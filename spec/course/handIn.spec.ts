import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readHandIn, writeHandIn } from '../../src/course/handIn';
import { InputError } from '../../src/course/InputError';

const handIn = {
  name: 'Zoë "Z" 张',
  savedAt: Date.UTC(2026, 2, 2, 10, 41),
  exercises: {
    '05-leading-squares': {
      files: { 'Kite.ts': '// é\n', 'more/help.ts': '' },
      changedAt: Date.UTC(2026, 2, 2, 10, 32),
    },
  },
};

const manifest = { format: 1, name: 'A', savedAt: '2026-03-02T10:41:00Z' };
const zipOf = (texts: Record<string, string>) =>
  zipSync(
    Object.fromEntries(Object.entries(texts).map(([p, t]) => [p, strToU8(t)])),
  );
const withManifest = (changes: object, others = {}) =>
  zipOf({
    'hand-in.json': JSON.stringify({ ...manifest, ...changes }),
    ...others,
  });

test('what is written is read back', () => {
  expect(readHandIn(writeHandIn(handIn))).toEqual(handIn);
});

test('format 1, as the docs give it, stays readable', () => {
  const zip = withManifest(
    { changedAt: { '02-a': '2026-03-01T00:00:00.000Z' }, later: true },
    { 'exercises/02-a/A.ts': 'a', 'exercises/03-b/B.ts': 'b' },
  );
  expect(readHandIn(zip).exercises).toEqual({
    '02-a': { files: { 'A.ts': 'a' }, changedAt: Date.UTC(2026, 2, 1) },
    '03-b': { files: { 'B.ts': 'b' }, changedAt: handIn.savedAt },
  });
});

test('a hand-in that Windows zipped again, one folder down, is read', () => {
  const entries = Object.entries(unzipSync(writeHandIn(handIn))).map(
    ([path, bytes]) => [`work/${path}`.replaceAll('/', '\\'), bytes],
  );
  expect(readHandIn(zipSync(Object.fromEntries(entries)))).toEqual(handIn);
});

test.each([
  '../../x.ts',
  '..\\..\\x.ts',
  '/x.ts',
  'C:x.ts',
  '._Kite.ts',
  'nul.ts',
  'node_modules/a/x.ts',
  'x.js',
])('the entry %s is no answer', (path) => {
  const zip = withManifest({}, { [`exercises/05-a/${path}`]: '' });
  expect(readHandIn(zip).exercises).toEqual({});
});

test.each([
  ['not a zip', strToU8('hello')],
  ['it has no hand-in.json', zipOf({ 'a.txt': '' })],
  ['more than one', withManifest({}, { 'b/hand-in.json': '{}' })],
  ['is damaged', zipOf({ 'hand-in.json': 'null' })],
  ['is damaged', withManifest({ savedAt: 'soon' })],
  ['is damaged', withManifest({ name: 7 })],
  ['format 2, from a newer', withManifest({ format: 2 })],
  [
    'bytes in one file',
    withManifest({}, { 'exercises/05-a/A.ts': ' '.repeat(1_000_001) }),
  ],
  [
    '1,000 entries',
    withManifest({}, Object.assign({}, Array(1000).fill('') as object)),
  ],
])('a refusal says "%s"', (reason, zip) => {
  expect(() => readHandIn(zip)).toThrow(InputError);
  expect(() => readHandIn(zip)).toThrow(reason);
});

test('a damaged byte anywhere gives a hand-in or a clear refusal', () => {
  const zip = writeHandIn(handIn);
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), (index, byte) => {
      const damaged = zip.map((old, at) => (at === index ? byte : old));
      let outcome;
      try {
        outcome = typeof readHandIn(damaged).name === 'string';
      } catch (error) {
        outcome = error instanceof InputError;
      }
      expect(outcome).toBe(true);
    }),
    { seed: 6, numRuns: 500 },
  );
});
