import fc from 'fast-check';
import { describePanel } from '../../../src/classroom/coursework/pictures/describePanel';
import { pictureHtml } from '../../../src/classroom/coursework/pictures/pictureHtml';
import {
  picturesInComments,
  readPicture,
} from '../../../src/classroom/coursework/pictures/readPicture';
import { pictureText } from '../../../src/contract/Failure';

test('whatever is written as a picture is read back as it was', () => {
  const row = fc.stringMatching(/^\.[.#1-4X|=]{3}$/);
  const panel = fc.record({
    title: fc.constantFrom('before', 'should leave', 'up'),
    rows: fc.array(row, { minLength: 1, maxLength: 4 }),
  });
  fc.assert(
    fc.property(fc.array(panel, { minLength: 1, maxLength: 4 }), (panels) => {
      expect(readPicture(pictureText(panels))).toEqual(panels);
    }),
    { seed: 1 },
  );
});

test.each(['1 2 3 4', 'two  titles\n. 1 .', '. 1 . <- here', 'words', ''])(
  '%j is no picture, so none of it is dropped',
  (text) => expect(readPicture(text)).toBeUndefined(),
);

test('a description names each square, the wall and the floor', () => {
  expect(describePanel({ title: '', rows: ['|12.', '|#X#', '===='] })).toBe(
    '2 rows of 3 cells. s1: row 1, column 1. s2: row 1, column 2. ' +
      'Not allowed there: row 2, column 2. Fixed: row 2, columns 1, 3. ' +
      'The wall is on the left. The floor is below.',
  );
});

test('a picture with numbered columns is described by them', () => {
  const [panel] = readPicture('column  2 3\nrow 0   . 1')!;
  expect(describePanel(panel)).toContain('s1: row 0, column 3.');
});

test('a picture is found in a comment', () => {
  const code = '/**\n * An O.\n *\n *  left   up\n *  1 .    . 1\n */\n';
  expect(picturesInComments(code)).toEqual([
    [
      { title: 'left', rows: ['1.'] },
      { title: 'up', rows: ['.1'] },
    ],
  ]);
});

test('a title and a symbol stay text', () => {
  expect(pictureHtml([{ title: '<b>', rows: ['<"'] }])).not.toMatch(/<b>|<"/);
});
