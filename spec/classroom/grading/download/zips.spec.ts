import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { downloadLimits } from '../../../../src/classroom/grading/download/limits';
import { readDownload } from '../../../../src/classroom/grading/download/readDownload';
import { readPicked } from '../../../../src/classroom/grading/download/readPicked';
import { memorySource } from '../../../../src/classroom/coursework/zip';
import { course } from '../../checker/support/course';
import {
  file,
  folder,
  handIn,
  kitePath,
  read,
  repeated,
  zip,
} from '../support/downloads';

const text = 'export class Kite {}\n'.repeat(20);
const packed = zip({ [kitePath]: text }, { level: 6 });
const good = async () => Buffer.from(await packed);

/** Changes a field in the table of contents, for the zip's last entry. */
async function patched(given, offset, value, length = 4) {
  const bytes = await given;
  bytes.writeUIntLE(value, bytes.lastIndexOf('PK\x01\x02') + offset, length);
  return bytes;
}
const [checksum, size, place] = [16, 24, 42];

function many(amount, name: (n) => string, data: unknown = '') {
  const entries = Array.from({ length: amount }, (_, n) => [name(n), data]);
  return zip(Object.fromEntries(entries));
}

/** Bo's row, once Ada beside him is known to be unharmed. */
async function sentByBo(bytes) {
  const { students } = await read({ 'bo.zip': bytes, 'ada.zip': good() });
  expect(students).toMatchObject([{ name: 'ada', kite: text }, { name: 'bo' }]);
  return students[1];
}

test.each<[string, () => unknown]>([
  ['is empty (0 bytes)', () => ''],
  ['bo.zip is empty', () => zip({})],
  ['not a zip file', () => '<html>Please log in</html>'],
  ['damaged or incomplete', async () => (await good()).subarray(0, -30)],
  ['damaged or incomplete', () => patched(good(), checksum, 1)],
  ['damaged or incomplete', () => patched(good(), size, 10)],
  ['damaged or incomplete', () => patched(good(), size, 1000)],
  ['damaged or incomplete', () => patched(good(), place, 0xfffffff0)],
  [
    'needs a password',
    () => zip({ [kitePath]: text }, { password: 'a', zipCrypto: true }),
  ],
  [
    'unusual method (14)',
    () =>
      zip({
        [kitePath]: [
          text,
          {
            passThrough: true,
            compressionMethod: 14,
            uncompressedSize: 9,
            crc32: 1,
          },
        ],
      }),
  ],
  ['1,000,000 bytes in one answer', () => patched(good(), size, 2e9)],
  ['500,000,000 bytes of zips', () => patched(zip({ 'a.zip': '' }), size, 6e8)],
  ['500 zips', () => repeated('a.zip', 501)],
  ['10,000 files', () => repeated('a.txt', 10_001)],
  ['40 levels of folders', () => zip({ ['a/'.repeat(40) + kitePath]: '' })],
  [
    '20,000,000 bytes of answers',
    () => many(21, (n) => `${n}/${kitePath}`, 'a'.repeat(999_999)),
  ],
  [
    '4 levels of zip',
    () => [1, 2, 3, 4].reduce((inner) => zip({ 'a.zip': inner }), good()),
  ],
  [
    'two different files',
    () => zip({ [kitePath]: 'a', [kitePath.replaceAll('/', '\\')]: 'b' }),
  ],
  [
    'hand-in.json is damaged',
    () =>
      zip({
        [kitePath]: '',
        'hand-in.json': `{"format":1,"name":"","savedAt":"2026","tutorial":${'['.repeat(1e5) + ']'.repeat(1e5)}}`,
      }),
  ],
  ['leads out of its zip', () => zip({ [`../ada.zip/${kitePath}`]: 'x' })],
  [
    'A link or special file',
    () => zip({ [kitePath]: ['../other.ts', { unixMode: 0o120777 }] }),
  ],
])('one student is refused: %s (%#)', async (reason, make) => {
  const bo = await sentByBo(make());
  expect(bo.said).toContain(reason);
  expect(bo.kite).toBeUndefined();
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

test.each([0, 1])('a big zip in a zip is read, at level %i', async (level) => {
  const big = zip({ '.kit': randomBytes(6e6), [kitePath]: 'bo' });
  const bytes = await zip({ 'bo.zip': big }, { level });
  // From a file it goes through a temporary one, and else through a Blob.
  for (const given of [file, (same) => same]) {
    expect((await read(given(bytes))).kites).toEqual([['bo', 'bo']]);
    const { students } = await read(
      given(patched(Buffer.from(bytes), size, 5.5e6)),
    );
    expect(students[0].said).toContain('damaged');
  }
});

test('a big download is read a part at a time, and only where needed', async () => {
  const video = Buffer.alloc(8e6);
  const bytes = await zip({ 'ada/film.mp4': video, [`ada/${kitePath}`]: text });
  const source = memorySource(new Uint8Array(bytes));
  const spy = jest.spyOn(source, 'read');
  const { submissions } = await readDownload(source, 'big.zip', { course });
  expect(submissions[0].attempts).toHaveLength(1);
  const total = spy.mock.calls.reduce((sum, [, length]) => sum + length, 0);
  expect(total).toBeLessThan(1e6);
});

test('Zip64 is read', async () => {
  const bo = await sentByBo(zip({ [kitePath]: text }, { zip64: true }));
  expect(bo.kite).toBe(text);
});

describe('files picked on a page', () => {
  const pick = async (contents, signal?) => {
    const picked = Object.entries(contents).map(async ([path, bytes]) => ({
      path,
      file: new File([(await bytes) as BlobPart], path),
    }));
    const downloads = await readPicked(await Promise.all(picked), {
      course,
      signal,
    });
    return downloads.map(({ name, submissions }) => [
      name,
      ...submissions.map(({ source }) => source),
    ]);
  };
  const section = () => many(4, (n) => `s${n}_1${n}_9${n}_w.zip`, good());

  test("may be a class's zip, beside hand-ins", async () => {
    expect(
      await pick({
        'a.zip': handIn('A'),
        'class.zip': section(),
        'b.zip': 'bad',
      }),
    ).toEqual([
      ['class.zip', ...[0, 1, 2, 3].map((n) => `s${n}_1${n}_9${n}_w.zip`)],
      ['Hand-ins', 'a.zip', 'b.zip'],
    ]);
  });

  test('may be a folder', async () => {
    expect(
      await pick({ 'Lab/a.zip': good(), [`Lab/b/${kitePath}`]: '' }),
    ).toEqual([['Lab', 'a.zip', 'b']]);
  });

  test('are refused by name, and can be cancelled', async () => {
    await expect(pick({ 'a.zip': 'bad' })).rejects.toThrow(
      'Cannot read a.zip. It is not a zip',
    );
    const signal = AbortSignal.abort();
    await expect(pick({ 'a.zip': section() }, signal)).rejects.toBe(
      signal.reason,
    );
  });
});

describe('a name in a zip', () => {
  /** Each name is bytes, written as Latin-1. */
  const readNames = async (names: string[], options = {}) => {
    const stand = (at) => `${at}`.padEnd(names[at].length, 'Q');
    const entries = names.map((_, at) => [
      `${stand(at)}~.zip`,
      [good(), options],
    ]);
    const plain = await zip(Object.fromEntries(entries), {
      useUnicodeFileNames: false,
    });
    const text = names.reduce(
      (all, name, at) => all.replaceAll(`${stand(at)}~.zip`, `${name} .zip`),
      plain.toString('latin1'),
    );
    return read(Buffer.from(text, 'latin1'));
  };
  const named = async (bytes: string, options = {}) => {
    const { students, remarks } = await readNames([bytes], options);
    return [students[0].name, ...remarks];
  };

  test('stays apart from every other, whatever its code page', async () => {
    // Halves of Japanese letters, and letters that differ in case, or are
    // symbols or spaces, in code page 850.
    const ends = [
      '\x82',
      '\x90',
      '\xb0',
      '\xb1',
      '\xff',
      '\xf0',
      '\x95\\a',
      '\x95\\b',
    ];
    const { students } = await readNames(ends.map((end) => `\x8e${end}`));
    expect(new Set(students.map(({ key }) => key)).size).toBe(ends.length);
  });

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
      crc32(Buffer.from('\x88\xa2\xa0\xad .zip', 'latin1')),
      1,
    );
    const options = { extraField: new Map([[0x7075, new Uint8Array(field)]]) };
    expect(await named('\x88\xa2\xa0\xad', options)).toEqual(['Иван']);
  });
});

test('a link on disk is reported and not followed', async () => {
  const download = await folder({ [`ada/${kitePath}`]: 'ada', 'bo/': '' });
  const exercises = (name) => join(download, name, 'exercises');
  symlinkSync(exercises('ada'), exercises('bo'), 'junction');
  const { kites, students } = await read(download);
  expect(kites).toEqual([
    ['ada', 'ada'],
    ['bo', undefined],
  ]);
  expect(students[1].said).toContain('bo/exercises: A link');
});

test('no damage to a zip stops the run or changes an answer', async () => {
  const edits = fc.array(
    fc.tuple(fc.nat((await good()).length - 1), fc.nat(255)),
    {
      maxLength: 4,
    },
  );
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = await good();
    for (const [at, value] of changes) bytes[at] = value;
    const bo = await sentByBo(bytes);
    const texts = Object.values(bo.answers ?? {}).flatMap(Object.values);
    if (texts.length > 0) expect(texts).toEqual([text]);
    else expect(bo.said).not.toBe('');
  });
  return fc.assert(property, { seed: 1, numRuns: 150 });
});

test('the manual states every limit', () => {
  const manual = readFileSync(
    join(__dirname, '../../../../docs/teacher/grading.md'),
    'utf8',
  ).replace(/[ |`]+/g, ' ');
  for (const [most, what] of Object.values(downloadLimits)) {
    expect(manual).toContain(`${most.toLocaleString('en')} ${what}`);
  }
});
