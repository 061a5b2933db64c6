import { example } from '../../../../src/classroom/coursework/authoring/example';
import {
  exerciseFolders,
  zipFolder,
} from '../../../../src/classroom/coursework/authoring/folders';
import {
  missingPictures,
  readmeFiles,
  withPictures,
} from '../../../../src/classroom/coursework/authoring/pictureFiles';
import { proseHtml } from '../../../../src/classroom/pages/shared/proseHtml';

const bytes = Uint8Array.from([137, 80, 0, 255]);
const url = 'data:image/png;base64,iVAA/w==';
const folder = {
  'img/A well (1).png': url,
  'b.svg': 'data:image/svg+xml;base64,AA==',
};

test.each([
  '![x](<img/A well (1).png>)',
  '![x](./img/A%20well%20(1).png "A title")',
  '![x](img\\a well (1).PNG)',
  '![x][well]\n\n[well]: img/A%20well%20(1).png',
])('%j reaches a page and a workspace', (written) => {
  const text = withPictures(written, folder);
  expect(missingPictures(text)).toEqual([]);
  expect(proseHtml(text)).toContain(`<img src="${url}"`);
  expect(readmeFiles(text)).toEqual({
    'README.md': text.replace(url, 'picture-1.png'),
    'picture-1.png': bytes,
  });
});

test('an SVG is shown, and code is left alone', () => {
  const code = '`![x](b.svg)`\n```ts\n[key]: b.svg\n```\n';
  expect(withPictures(code, folder)).toBe(code);
  expect(proseHtml(withPictures('![x](b.svg)', folder))).toContain('<img');
});

test('a picture on the web is missing, as pages work with no network', () => {
  const text =
    '![x](https://example.org/a) [y](c.png)\n\n[z]: https://example.org';
  expect(missingPictures(text)).toEqual(['https://example.org/a']);
});

test("a colleague's zip has the pictures that are shown", async () => {
  const shown = { ...example, 'README.md': '![x](well.png)', 'well.png': url };
  const zip = await zipFolder('17-a', { ...shown, 'photo.png': url });
  const file = { path: '17-a.zip', size: zip.length, read: async () => zip };
  expect(await exerciseFolders([file])).toEqual([['17-a', shown]]);
});
