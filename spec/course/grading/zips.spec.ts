import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { limits } from '../../../src/course/grading/download/limits';
import { file, folder, kitePath, read, zip } from './support/downloads';

const text = 'export class Kite {}\n'.repeat(20);
const good = () => zip({ [kitePath]: text });

/** Changes a field in the table of contents, for the zip's last entry. */
function patched(bytes: Buffer, offset, value, length = 4) {
  bytes.writeUIntLE(value, bytes.lastIndexOf('PK\x01\x02') + offset, length);
  return bytes;
}
const [flags, method, checksum, size, place] = [8, 10, 16, 24, 42];

function many(amount, name: (n) => string, data: unknown = '') {
  const entries = Array.from({ length: amount }, (_, n) => [name(n), data]);
  return zip(Object.fromEntries(entries));
}

/** Bo's row, once Ada beside him is known to be unharmed. */
async function sentByBo(bytes) {
  const { students } = await read(
    file(zip({ 'bo.zip': bytes, 'ada.zip': good() })),
  );
  expect(students.slice(1)).toMatchObject([{ name: 'ada', kite: text }]);
  return students[0];
}

test.each<[string, () => unknown]>([
  ['is empty (0 bytes)', () => ''],
  ['bo.zip is empty', () => zip({})],
  ['not a zip file', () => '<html>Please log in</html>'],
  ['damaged or incomplete', () => good().subarray(0, -30)],
  ['damaged or incomplete', () => patched(good(), checksum, 1)],
  ['damaged or incomplete', () => patched(good(), size, 10)],
  ['damaged or incomplete', () => patched(good(), size, 1000)],
  ['damaged or incomplete', () => patched(good(), place, 0xfffffff0)],
  ['needs a password', () => patched(good(), flags, 1, 2)],
  ['unusual method (9)', () => patched(good(), method, 9, 2)],
  ['1,000,000 bytes in one answer', () => patched(good(), size, 2e9)],
  ['500,000,000 bytes of zips', () => patched(zip({ 'a.zip': '' }), size, 6e8)],
  ['500 zips', () => many(501, (n) => `${n}.zip`, zip({}))],
  ['10,000 files', () => many(10_001, (n) => `${n}.txt`)],
  ['40 levels of folders', () => zip({ ['a/'.repeat(40) + kitePath]: '' })],
  [
    '20,000,000 bytes of answers',
    () => many(21, (n) => `${n}/${kitePath}`, new Uint8Array(999_999)),
  ],
  [
    '4 levels of zip',
    () => [1, 2, 3, 4].reduce((inner) => zip({ 'a.zip': inner }), good()),
  ],
  [
    'two different files',
    () => zip({ [kitePath]: 'a', [kitePath.replaceAll('/', '\\')]: 'b' }),
  ],
  ['leads out of its zip', () => zip({ [`../ada.zip/${kitePath}`]: 'x' })],
  [
    'A link or special file',
    () => zip({ [kitePath]: ['../other.ts', { os: 3, attrs: 0xa1ff0000 }] }),
  ],
])('one student is refused: %s (%#)', async (reason, make) => {
  const bo = await sentByBo(make());
  expect(bo.said).toContain(reason);
  expect(bo.answers).toBeUndefined();
});

test('backslashes and a leading slash are read as folders', async () => {
  const path = `/work\\${kitePath.replaceAll('/', '\\')}`;
  expect((await sentByBo(zip({ [path]: 'bo' }))).kite).toBe('bo');
});

test('node_modules is skipped without being unpacked', async () => {
  const bytes = zip({ [kitePath]: 'bo', [`node_modules/${kitePath}`]: 'x' });
  const bo = await sentByBo(patched(bytes, size, 4e9));
  expect(bo).toMatchObject({ kite: 'bo', said: '' });
});

test('a long table of contents is read to its end', async () => {
  const bo = await sentByBo(
    many(12_000, (n) => (n < 11_999 ? `node_modules/${n}.js` : kitePath), 'bo'),
  );
  expect(bo).toMatchObject({ kite: 'bo', said: '' });
});

test.each([0, 1])('a big zip in a zip is read, at level %i', async (level) => {
  const big = zip({ '.kit': randomBytes(6e6), [kitePath]: 'bo' }, { level: 0 });
  const download = zip({ 'bo.zip': big }, { level });
  expect((await read(file(download))).kites).toEqual([['bo', 'bo']]);
  const { students } = await read(file(patched(download, size, 5.5e6)));
  expect(students[0].said).toContain('damaged');
});

test('Zip64 is read', async () => {
  const long = (...values) =>
    Buffer.from(new BigUint64Array(values.map(BigInt)).buffer);
  const extra = { 0x4242: long(text.length) };
  const small = zip({ [kitePath]: [text, { extra }] });
  patched(small, size, 0xffffffff);
  // fflate refuses to write this field under its own number.
  patched(small, 46 + kitePath.length, 1, 2);
  const [start, end] = [small.lastIndexOf('PK\x01\x02'), small.length - 22];
  const bytes = Buffer.concat([
    small.subarray(0, end),
    ...[Buffer.from('PK\x06\x06'), long(44), Buffer.alloc(12)],
    long(1, 1, end - start, start),
    ...[
      Buffer.from('PK\x06\x07\0\0\0\0'),
      long(end),
      Buffer.from([1, 0, 0, 0]),
    ],
    small.subarray(end).fill(0xff, 8, 20),
  ]);
  expect((await sentByBo(bytes)).kite).toBe(text);
});

describe('a name in a zip', () => {
  const named = async (bytes: string, options = {}) => {
    const stand = 'Q'.repeat(bytes.length);
    const plain = zip({ [`${stand}.zip`]: [good(), options] });
    const text = plain.toString('latin1').replaceAll(stand, bytes);
    const { students, remarks } = await read(file(Buffer.from(text, 'latin1')));
    return [students[0].name, ...remarks];
  };

  test("may be in Windows's old code page", async () => {
    expect(await named('Zo\x89 M\x81ller')).toEqual([
      'Zoë Müller',
      expect.stringContaining('check their spelling'),
    ]);
  });

  test('may be unmarked and decomposed UTF-8, as from macOS', async () => {
    expect(await named('Zoe\xcc\x88')).toEqual(['Zoë']);
  });

  test('may have a Unicode field beside it', async () => {
    const field = Buffer.from('\x01....Иван.zip');
    field.writeUInt32LE(
      crc32(Buffer.from('\x88\xa2\xa0\xad.zip', 'latin1')),
      1,
    );
    const options = { extra: { 0x7075: field } };
    expect(await named('\x88\xa2\xa0\xad', options)).toEqual(['Иван']);
  });
});

test('a link on disk is reported and not followed', async () => {
  const download = folder({ [`ada/${kitePath}`]: 'ada', 'bo/': '' });
  const exercises = (name) => join(download, name, 'exercises');
  symlinkSync(exercises('ada'), exercises('bo'), 'junction');
  const { kites, students } = await read(download);
  expect(kites).toEqual([
    ['ada', 'ada'],
    ['bo', undefined],
  ]);
  expect(students[1].said).toContain('bo/exercises: A link');
});

test('no damage to a zip stops the run or changes an answer', () => {
  const edits = fc.array(fc.tuple(fc.nat(good().length - 1), fc.nat(255)), {
    maxLength: 4,
  });
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = good();
    for (const [at, value] of changes) bytes[at] = value;
    const bo = await sentByBo(bytes);
    const texts = [...(bo.answers?.values() ?? [])].flatMap(Object.values);
    if (texts.length > 0) expect(texts).toEqual([text]);
    else expect(bo.said).not.toBe('');
  });
  return fc.assert(property, { seed: 1, numRuns: 400 });
});

test('the manual states every limit', () => {
  const manual = readFileSync(
    join(__dirname, '../../../docs/teacher/grading.md'),
    'utf8',
  ).replace(/[ |`]+/g, ' ');
  for (const [most, what] of Object.values(limits)) {
    expect(manual).toContain(`${most.toLocaleString('en')} ${what}`);
  }
});
