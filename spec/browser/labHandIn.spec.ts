import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exercise, kit, solvable } from '../classroom/checker/support/course';
import { useBrowser } from './support/browser';
import {
  choose,
  handIn,
  laptop,
  load,
  paste,
  press,
  status,
  visit,
} from './support/lab';

const newPage = useBrowser();

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'lab-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function run(...args: string[]) {
  const command = join(kit, 'falling-classes.js');
  execFileSync(process.execPath, [command, ...args], {
    cwd: folder,
    stdio: 'pipe',
  });
}

test('grade marks a saved hand-in exactly as the page did', async () => {
  const page = await visit(await newPage(laptop));
  // Wrong and right answers in turn, from both halves. The rest are untouched.
  for (const [index, label] of [1, 2, 7, 11, 13, 'd1', 'd3'].entries()) {
    const { id, solution, wrong } = exercise(label);
    const files = index % 2 ? solution : wrong[0].files;
    await choose(page, id);
    await paste(page, files);
  }
  const zip = await handIn(page, 'Zoë Adams');
  const total = await page.innerText('.total:has-text(" of ")');
  const cells = await page.locator('.results .marks').allTextContents();
  const marks = cells.map((cell) => (cell === 'Unmarked' ? 0 : Number(cell)));
  expect(marks).toEqual(expect.arrayContaining([0, 1]));
  expect(marks.filter((mark) => mark > 0 && mark < 1)).not.toEqual([]);

  mkdirSync(join(folder, 'class'));
  writeFileSync(join(folder, 'class', zip.name), zip.buffer);
  run('grade', 'class', '--out', 'results');
  const [heads, row] = readFileSync(
    join(folder, 'results', 'grades.csv'),
    'utf8',
  )
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const graded = (head: string) => Number(row[heads.indexOf(head)] ?? 0);
  expect(row[0]).toBe('Zoë Adams');
  expect(solvable.map(({ id }) => graded(id))).toEqual(marks.slice(0, -1));
  expect(graded('total')).toBe(parseFloat(total));
}, 300_000);

test('work goes from the lab to a workspace, and back', async () => {
  const { id, solution } = exercise(5);
  const page = await visit(await newPage(laptop));
  await paste(page, { 'Kite.ts': '// begun at school' });
  writeFileSync(join(folder, 'school.zip'), (await handIn(page, 'Zoë')).buffer);
  await page.keyboard.press('Escape');

  const file = join(folder, 'home', 'exercises', id, 'Kite.ts');
  run('init', 'home');
  run('load', 'school.zip', '--dir', 'home');
  expect(readFileSync(file, 'utf8')).toBe('// begun at school');
  writeFileSync(file, solution['Kite.ts'].replaceAll('\n', '\r\n'));
  run('hand-in', '--name', 'Zoë', '--dir', 'home', '--out', 'home.zip');

  await load(page, join(folder, 'home.zip'));
  await press(page, 'Load the ticked exercises');
  expect(await status(page)).toBe('passed');
});
