import type { Page } from 'playwright-core';
import { exercise } from '../classroom/checker/support/course';
import { useBrowser } from './support/browser';
import {
  choose,
  code,
  laptop,
  paste,
  press,
  status,
  visit,
  gameHasKeys,
} from './support/lab';

const newPage = useBrowser();
const solution = exercise(5).solution['Kite.ts'];
const start = 'override checkAndMoveToLeft(): boolean {';

/** Plays a Kite that runs this code whenever it is moved to the left. */
async function play(onLeft: string) {
  const page = await visit(await newPage(laptop));
  await paste(page, { 'Kite.ts': solution.replace(start, start + onLeft) });
  await press(page, 'Try it');
  const game = await moveLeft(page);
  return { page, game };
}

async function moveLeft(page: Page) {
  const game = page.frameLocator('iframe');
  await gameHasKeys(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  return game;
}

test('the piece is dealt first, and the inspector shows its source', async () => {
  const { page, game } = await play('/* </script> mine */');
  await game.locator('#calls:has-text("Kite.checkAndMoveToLeft")').waitFor();
  expect(await game.locator('#source').innerText()).toContain('</script> mine');
  expect(await game.locator('#notices').innerText()).toBe('');
  await game.locator('#calls >> text=moveToLeftIfClear').click();
  expect(await game.locator('#source-place').innerText()).toContain(
    'Tetrimino.ts',
  );

  await paste(page, { 'Kite.ts': 'class {' });
  await press(page, 'Run with my changes');
  await game.locator('#card:has-text("Kite.ts:1")').waitFor();
});

test('Tab leads out of the game', async () => {
  const { page } = await play('');
  // The frame is another process, so the focus comes back a moment late.
  await page.evaluate(
    `addEventListener('focusin', ({ target }) => (window.reached ??= target))`,
  );
  for (let n = 0; n < 60 && !(await page.evaluate('window.reached')); n++)
    await page.keyboard.press('Tab');
  expect(await page.evaluate('window.reached?.ariaLabel')).toBe(
    'Width of the task',
  );
});

test('an endless loop ends the game, and a reload plays nothing', async () => {
  const { page, game } = await play('for (;;) {}');
  await game.locator('#card:has-text("ran on and on")').waitFor();
  await page.reload();
  expect(await code(page)).toContain('for (;;) {}');
  expect(await page.locator('iframe').count()).toBe(0);
});

test('after a runaway regular expression, the next game draws', async () => {
  // A moment after the key, since a frozen frame never says that it has the key.
  const { page } = await play(
    `setTimeout(() => /^(a+)+$/.test('a'.repeat(60) + '!'), 1000);`,
  );
  await page.waitForTimeout(2000);
  await paste(page, { 'Kite.ts': solution });
  await press(page, 'Run with my changes');
  const game = await moveLeft(page);
  await game.locator('#calls:has-text("Kite.checkAndMoveToLeft")').waitFor();
});

test('the piece reaches neither the page nor the saved work', async () => {
  const { game } = await play(`
    const tries = [() => localStorage.length, () => parent.localStorage.length, () => parent.document.title];
    throw new Error(tries.map((go) => { try { return go(); } catch (e) { return e.name; } }).join(' '));`);
  const card = game.locator('#card:has-text("Error:")');
  expect(await card.innerText()).toContain(
    'SecurityError SecurityError SecurityError',
  );
});

test('with no piece yet, it says so and why', async () => {
  const page = await visit(await newPage(laptop), 2);
  const game = page.frameLocator('iframe').locator('body');
  await press(page, 'Try it');
  await game
    .getByText(/Nothing to play yet/)
    .first()
    .waitFor();
  expect(await game.innerText()).toMatch(/extend/);

  const { id, solution } = exercise(16);
  await choose(page, id);
  await paste(page, {
    'MyPiece.ts': solution['MyPiece.ts'].replace('export ', ''),
  });
  await press(page, 'Try it');
  await game
    .getByText(/Nothing to play yet/)
    .first()
    .waitFor();
  expect(await game.innerText()).toMatch(/export/);
});

test('Show me is one key from the fault, all in view on a small screen', async () => {
  const page = await visit(
    await newPage({ viewport: { width: 1093, height: 520 } }),
  );
  const careless = `${start} return this.moveToLeftIfClear(this.s1);`;
  await paste(page, {
    'Kite.ts': exercise(5).starter['Kite.ts'].replace(
      /\/\/ TODO.*/,
      `${careless} }`,
    ),
  });
  expect(await status(page)).toBe('failed');
  await page.locator('details[open] .show-me').click();
  const game = page.frameLocator('iframe');
  await gameHasKeys(page);
  await page.keyboard.press('ArrowLeft');
  const call = game
    .locator('#calls')
    .getByText('Kite.checkAndMoveToLeft')
    .first();
  await call.waitFor();
  expect(await game.locator('#calls').innerText()).toContain('true');
  for (const part of [call, game.locator('#well')]) {
    const { y, height } = (await part.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(520);
  }
});

test('Show me replays a game, up to the drop that scores wrongly', async () => {
  const page = await visit(await newPage(laptop), 'd1');
  const { wrong } = exercise('d1');
  await paste(page, wrong.find(({ name }) => /never starts/.test(name))!.files);
  expect(await status(page)).toBe('failed');
  await page.locator('details[open] .show-me').first().click();
  const game = page.frameLocator('iframe');
  await gameHasKeys(page);
  const score = async () => Number(await game.locator('#score').textContent());
  expect(await game.locator('#lines').textContent()).toBe('1');
  const before = await score();
  await page.keyboard.press('Space');
  await game.locator('#calls:has-text("PenaltyGame.scoreLines(0)")').waitFor();
  expect(await game.locator('#source-place').innerText()).toContain(
    'Game.lock',
  );
  expect((await score()) - before).toBe(36 - 40);
});
