import { example } from '../../../../src/classroom/coursework/authoring/example';
import {
  exerciseFolders,
  zipFolder,
} from '../../../../src/classroom/coursework/authoring/folders';
import {
  freeName,
  refuseName,
} from '../../../../src/classroom/coursework/authoring/ids';
import { withFile } from '../../../../src/classroom/coursework/authoring/layout';

const file = (path: string, data: string | Uint8Array) => {
  const bytes = Buffer.from(data);
  return { path, size: bytes.length, read: async () => bytes };
};
const under = (root: string) =>
  Object.entries(example).map(([path, text]) => file(root + path, text));

test('a folder of exercises gives each, the half-written too', async () => {
  const found = await exerciseFolders([
    ...under('mine/17-a/'),
    file('mine/17-a/.DS_Store', ''),
    file('mine/17-a/starter/._HeavyT.ts', '\0'),
    file('mine/18-b/README.md', '# B'),
    file('mine/notes.md', ''),
  ]);
  expect(found).toEqual([
    ['17-a', example],
    ['18-b', { 'README.md': '# B' }],
  ]);
});

test('a saved file opens again, whatever the browser called it', async () => {
  const zip = await zipFolder('17-a', example);
  expect(await exerciseFolders([file('17-a (1).zip', zip)])).toEqual([
    ['17-a', example],
  ]);
});

test('a file in UTF-16 is read', async () => {
  const bytes = Buffer.from('\ufeff# É', 'utf16le');
  const [[, folder]] = await exerciseFolders([file('17-a/README.md', bytes)]);
  expect(folder['README.md']).toContain('# É');
});

test.each([
  [file('notes.md', ''), 'There is no exercise in it'],
  [file('17-a/exercise.json', '{ "format": 2 }'), 'by a newer version'],
  [file('17-a.zip', 'not a zip'), '17-a.zip: '],
  [file('17-a/README.md', 'x'.repeat(300_000)), 'README.md is too big'],
])('what is no exercise is refused (case %#)', async (given, says) => {
  await expect(exerciseFolders([given])).rejects.toThrow(says);
});

test('a name that cannot be had is refused, with one that can', () => {
  const taken = ['01-a', '02-b'];
  expect(() => refuseName('02-c', taken)).toThrow(
    /taken by 02-b. Call it 03-c/,
  );
  expect(() => refuseName('Heavy T', taken)).toThrow('Call it 03-heavy-t');
  expect(freeName('40-far', taken)).toBe('40-far');
});

test('a file of code is added, renamed and removed in both halves', () => {
  const renamed = withFile(example, 'Kite.ts', 'solution/HeavyT.ts');
  expect(renamed).toEqual({
    'README.md': example['README.md'],
    'starter/Kite.ts': example['starter/HeavyT.ts'],
    'solution/Kite.ts': example['solution/HeavyT.ts'],
  });
  const added = withFile(example, 'B.ts');
  expect(added).toMatchObject({ 'starter/B.ts': '', 'solution/B.ts': '' });
  expect(withFile(added, '', 'starter/B.ts')).toEqual(example);
  expect(() => withFile(added, 'HeavyT.ts', 'starter/B.ts')).toThrow('already');
  expect(() => withFile(example, '../B.ts')).toThrow('ends in .ts');
});
