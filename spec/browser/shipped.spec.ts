import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../src/classroom/build/root';
import { Student } from '../classroom/cli/support/cli';
import { onDisk, useBrowser } from './support/browser';

const newPage = useBrowser();
const dist = join(root, 'dist');
const folders = ['.', 'lab', 'tutorial', 'teach'];

const noticesIn = (...folder: string[]) =>
  readFileSync(join(...folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8');

test('dist/ is under 20 MB', () => {
  const sizes = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .map((path) => statSync(join(dist, path)))
    .filter((stats) => stats.isFile())
    .map(({ size }) => size);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(20_000_000);
});

test("every copy carries its libraries' licences", () => {
  const notices = noticesIn(root, 'lib');
  for (const words of [
    /^typescript \d[^]*Apache License/m,
    /^jquery \d[^]*OpenJS Foundation/m,
    /^@zip.js\/zip.js \d[^]*Redistribution and use/m,
    /Fabrice Bellard/,
  ]) {
    expect(notices).toMatch(words);
  }
  for (const folder of folders) expect(noticesIn(dist, folder)).toBe(notices);
  expect(noticesIn(Student.with('5').root, '.falling-classes')).toBe(notices);
  expect(readFileSync(join(dist, 'tutorial/play-30.html'), 'utf8')).toContain(
    'Permission is hereby granted',
  );
});

test.each(folders)('%s tells a browser that it is too old', async (folder) => {
  const page = await newPage();
  const message = page.getByText('This browser is too old');
  await page.goto(onDisk(`${folder}/index.html`));
  expect(await message.count()).toBe(0);
  await page.addInitScript('CSS.supports = () => false');
  await page.reload();
  expect(await message.innerText()).toContain('Firefox 121');
});
