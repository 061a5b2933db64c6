import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exercise } from '../classroom/checker/support/course';
import {
  folder,
  grade,
  handIn,
  kite,
} from '../classroom/grading/support/downloads';
import { accessibilityFaults, useBrowser } from './support/browser';

const newPage = useBrowser();
const own = exercise(16);
const tags = '</template></script><img src=x onerror=alert(1)>';
let out: string;

beforeAll(async () => {
  out = await folder();
  const wrong = kite.wrong[1].files['Kite.ts'];
  const download = await folder({
    'a.zip': handIn('Ada', {
      [kite.id]: kite.solution,
      [own.id]: own.solution,
    }),
    'b.zip': handIn('Bo', wrong.replace('ANSWER:', 'ANSWER: It must.')),
    'c.zip': handIn('Cy', kite.wrong[0].files['Kite.ts']),
    'd.zip': 'damaged',
    'e.zip': handIn(
      `Z">${tags}`,
      `if (Date) throw '${tags}';\n${wrong.replace('ANSWER:', `ANSWER: ${tags}`)}`,
    ),
    'stray.pdf': '',
  });
  expect(grade(download, '--out', out, '--exercises', '5,16').status).toBe(0);
});

async function open(options = {}) {
  const page = await newPage(options);
  await page.goto(pathToFileURL(join(out, 'report.html')).href);
  return page;
}

test('the commonest mistake comes first, drawn, with who made it', async () => {
  const page = await open();
  const first = page.locator('.mistakes li').first();
  expect(await first.innerText()).toMatch(
    /2 students\s+Kite.checkAndMoveToLeft\(\) moved into a fixed square/,
  );
  expect(await first.getByRole('img').count()).toBe(3);
  expect(await first.getByRole('link').allInnerTexts()).toEqual(['Bo', 'Cy']);
});

test('a cell opens the code, its failure and the "why"', async () => {
  const page = await open();
  const cell = page.getByRole('link', { name: /^0.75: Bo, exercise 5/ });
  await cell.press('Enter');
  const dialog = page.getByRole('dialog');
  expect(await dialog.locator('blockquote').innerText()).toContain('It must.');
  expect(await dialog.innerText()).toContain('fixed square (direction: down)');
  const changed = await dialog.locator('ins').allInnerTexts();
  expect(changed.join()).toContain('checkAndMoveToLeft');
  expect(changed.join()).not.toContain('checkAndMoveToRight');

  await page.keyboard.press('Enter');
  expect(await dialog.locator('h2').innerText()).toBe('Cy');
  await page.keyboard.press('Escape');
  expect(await dialog.count()).toBe(0);
  expect(await cell.evaluate((link) => link.matches(':focus'))).toBe(true);
});

test('invented pieces are drawn, and what was not graded is in view', async () => {
  const page = await open();
  const squares = page.locator('.gallery figure').first().locator('.square');
  expect((await squares.allInnerTexts()).sort().join('')).toBe('1234');
  const notes = await page.locator('#notes').innerText();
  expect(notes).toContain('d.zip: It is not a zip file.');
  expect(notes).toContain('stray.pdf');
});

test('names and code stay text', async () => {
  const page = await open();
  await page.locator('td a[href*="-05-"]').last().click();
  const shown = await page.getByRole('dialog').innerText();
  // In the name, the "why" and the verdict, and twice in the code.
  expect(shown.split(tags)).toHaveLength(6);
  expect(await page.locator('img').count()).toBe(0);
});

test.each([
  ['light', 1366],
  ['dark', 1366],
  ['light', 360],
  ['dark', 360],
])('it is accessible: %s, %i pixels wide', async (colorScheme, width) => {
  const page = await open({ colorScheme, viewport: { width, height: 768 } });
  await page.$$eval('details', (all) => all.forEach((d) => (d.open = true)));
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(
    width,
  );
  await page.locator('td.failed a').first().click();
  expect(await accessibilityFaults(page)).toEqual([]);
});
