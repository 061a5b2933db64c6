import fc from 'fast-check';
import {
  handInFiles,
  leftOutOf,
  readHandIn,
  writeHandIn,
} from '../../../src/classroom/coursework/handIn';
import { InputError } from '../../../src/classroom/coursework/InputError';
import { writeZip } from '../../../src/classroom/coursework/zip';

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
const withManifest = (changes: object, others = {}) =>
  writeZip({
    'hand-in.json': JSON.stringify({ ...manifest, ...changes }),
    ...others,
  });

test('what is written is read back', async () => {
  const tutorial = {
    about: { version: 1 },
    files: { 'index.html': '', 'src/a.ts': 'a' },
  };
  for (const each of [handIn, { ...handIn, tutorial, paper: { version: 1 } }]) {
    expect(await readHandIn(await writeHandIn(each))).toEqual(each);
  }
});

test('format 1, as the docs give it, stays readable', async () => {
  const zip = withManifest(
    { changedAt: { '02-a': '2026-03-01T00:00:00.000Z' }, later: true },
    { 'exercises/02-a/A.ts': 'a', 'exercises/03-b/B.ts': 'b' },
  );
  expect((await readHandIn(await zip)).exercises).toEqual({
    '02-a': { files: { 'A.ts': 'a' }, changedAt: Date.UTC(2026, 2, 1) },
    '03-b': { files: { 'B.ts': 'b' }, changedAt: handIn.savedAt },
  });
});

test('a hand-in that Windows zipped again, one folder down, is read', async () => {
  const entries = Object.entries(handInFiles(handIn)).map(([path, bytes]) => [
    `work/${path}`.replaceAll('/', '\\'),
    bytes,
  ]);
  expect(await readHandIn(await writeZip(Object.fromEntries(entries)))).toEqual(
    handIn,
  );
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
])('the entry %s is no answer', async (path) => {
  const zip = withManifest({}, { [`exercises/05-a/${path}`]: '' });
  expect((await readHandIn(await zip)).exercises).toEqual({});
});

test.each([
  ['not a zip', new TextEncoder().encode('hello')],
  ['it has no hand-in.json', writeZip({ 'a.txt': '' })],
  ['more than one', withManifest({}, { 'b/hand-in.json': '{}' })],
  ['is damaged', writeZip({ 'hand-in.json': 'null' })],
  ['is damaged', withManifest({ savedAt: 'soon' })],
  ['is damaged', withManifest({ name: 7 })],
  ['saved by a newer version', withManifest({ format: 2 })],
])('a refusal says "%s"', async (reason, zip) => {
  const reading = readHandIn(await zip);
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(reason);
});

test.each([
  ['exercises/02-a/A.ts has more than 1,000,000 bytes', 1, 1_000_001],
  ['at most 1,000 files', 1000, 0],
  ['10,000,000 bytes', 11, 999_999],
])(
  'what is past a limit costs only its exercise: %s',
  async (why, amount, size) => {
    const texts = Array.from({ length: amount }, (_, n) => [
      `A${n || ''}.ts`,
      ' '.repeat(size),
    ]);
    const big = { files: Object.fromEntries(texts), changedAt: 0 };
    const tooMuch = {
      ...handIn,
      exercises: { '02-a': big, ...handIn.exercises },
    };
    expect(leftOutOf(tooMuch)).toEqual([
      expect.stringMatching(`^02-a is left out: .*${why}`),
    ]);
    expect(await readHandIn(await writeHandIn(tooMuch))).toEqual(handIn);
  },
);

test('so it does when a hand-in is read', async () => {
  const files = {
    ...handInFiles(handIn),
    'exercises/02-a/A.ts': ' '.repeat(1_000_001),
  };
  const leftOut = [expect.stringContaining('02-a/A.ts')];
  expect(await readHandIn(await writeZip(files))).toEqual({
    ...handIn,
    leftOut,
  });
});

test('a damaged byte anywhere gives a hand-in or a clear refusal', async () => {
  const zip = await writeHandIn(handIn);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(zip.length - 1),
      fc.nat(255),
      async (index, byte) => {
        const damaged = zip.map((old, at) => (at === index ? byte : old));
        const outcome = await readHandIn(damaged).then(
          ({ name }) => name === handIn.name,
          (error) => error instanceof InputError,
        );
        expect(outcome).toBe(true);
      },
    ),
    { seed: 6, numRuns: 200 },
  );
});
