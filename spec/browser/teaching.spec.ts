import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../src/tools/root';
import { press, useGame } from './support/game';

const open = useGame();

const text = readFileSync(join(root, 'docs/teacher/teaching.md'), 'utf8');
const row = /localhost:1234\/(\?[^)]+)\).*\| ([←↑]) +\| `(.+)`/g;
const demonstrations = [...text.matchAll(row)].map((match) => match.slice(1));

it('finds every link of the teaching guide', () => {
  expect(demonstrations).toHaveLength(text.split('localhost:').length - 1);
});

it.each(demonstrations)('%s and %s show %s', async (query, key, line) => {
  const page = await open(query);
  await press(page, key === '←' ? 'ArrowLeft' : 'ArrowUp');
  expect(await page.textContent('#notices')).toBe('');
  expect(await page.textContent('#calls')).toContain(line);
});
