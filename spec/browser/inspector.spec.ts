import {
  cells,
  click,
  clickCell,
  inspect,
  outOfView,
  press,
  s1,
  settle,
  useGame,
} from './support/game';

const open = useGame();
const blockedT = '?piece=T&at=3,18&rows=...x......';

const lines = (page) => page.locator('#calls button').allTextContents();

it('shows the calls, the cells, the source and the classes of a key', async () => {
  const page = await open(blockedT);
  await press(page, 'a');
  expect(await lines(page)).toEqual([
    'Game.moveLeft() → false own',
    'T.checkAndMoveToLeft() → false own',
    'Tetrimino.moveToLeftIfClear(s1, s4) → false inherited',
    'Square.fixedSquareOnLeft() on s1 → false own',
    'Board.isFree(2, 18) → true own',
    'Square.fixedSquareOnLeft() on s4 → true own',
    'Board.isFree(3, 19) → false own',
  ]);
  expect(await cells(page, 'name')).toEqual(['3,18', '4,18', '5,18', '4,19']);
  expect([await cells(page, 'looked'), await cells(page, 'blocked')]).toEqual([
    ['2,18'],
    ['3,19'],
  ]);
  expect(await page.locator('#diagram .lit').allTextContents()).toEqual([
    'T',
    'Tetrimino',
  ]);
  expect(await page.textContent('#fields')).toContain('s4Square(4, 19)');

  await page.locator('#calls button').nth(2).focus();
  await press(page, 'Enter');
  await page.getByText('src/pieces/Tetrimino.ts, line').waitFor();
  expect(await page.textContent('#source')).toContain(
    '(...leading: Square[]): boolean',
  );
  expect(await page.textContent('#lookup')).toBe(
    'moveToLeftIfClear: T (not here) → Tetrimino (found)',
  );
  expect(await page.textContent('#calls :focus')).toContain(
    'moveToLeftIfClear',
  );
});

it.each([
  ['classic', 'Z.checkAndRotate'],
  ['matrix', "MatrixTetrimino.checkAndRotate('clockwise') → true inherited"],
  ['modern', "MatrixTetrimino.checkAndRotate('clockwise') → true super"],
])('keeps a key of %s mode while gravity goes on', async (mode, line) => {
  const page = await open(`?seed=3&mode=${mode}`);
  await inspect(page);
  await press(page, 'Enter w');
  expect(
    await page.getByRole('region', { name: 'Inspector' }).isVisible(),
  ).toBe(true);
  const [before, [column, row]] = [await lines(page), await s1(page)];
  expect(before.join('\n')).toContain(line);
  await page.clock.runFor(3000);
  expect(await lines(page)).toEqual(before);
  expect((await cells(page, 'name'))[0]).toBe(`${column},${row + 3}`);
});

it('has a whole move in view on a projector', async () => {
  const page = await open('?piece=T&at=3,8', {
    viewport: { width: 1280, height: 720 },
  });
  await press(page, 'a');
  await settle(page);
  const line = page.getByRole('button', { name: 'Tetrimino.moveToLeft()' });
  await line.evaluate((button) => (button.id = 'promised'));
  expect(await outOfView(page, ['#promised', '#source mark'])).toEqual([]);
});

it('lets Shift+Tab move the focus, and Shift alone hold', async () => {
  const page = await open('?mode=modern&piece=modern-T');
  await page.focus('#step-mode');
  await press(page, 'Shift+Tab');
  expect(await page.evaluate('[document.activeElement.id, game.held]')).toEqual(
    ['ask-first', null],
  );
  await press(page, 'Shift');
  expect(await page.evaluate('game.held.kind')).toBe('T');
});

it('loads no source and wraps no method unless it is open', async () => {
  const page = await open();
  await page.evaluate('void (plain = FallingClasses.Game.prototype.moveLeft)');
  const state = () =>
    page.evaluate(
      "[game.moveLeft === plain, !!document.querySelector('script[src]')]",
    );
  await press(page, 'Enter a');
  expect(await state()).toEqual([true, false]);
  await inspect(page);
  expect(await state()).toEqual([false, true]);
  await press(page, 'i');
  expect(await state()).toEqual([true, true]);
});

it('follows a method that is changed, and a class that is new', async () => {
  const page = await open(blockedT);
  await page.evaluate(`void (FallingClasses.T.prototype.checkAndMoveToLeft =
    function () { return this.moveToLeftIfClear(this.s1); })`);
  await press(page, 'a');
  expect((await lines(page))[2]).toContain('moveToLeftIfClear(s1) → true');
  await page.getByText('what the browser runs').waitFor();
  expect(await page.textContent('#source')).toContain('(this.s1)');

  await page.evaluate(`class Mine extends FallingClasses.J {
      checkAndMoveDown() { return super.checkAndMoveDown(); }
    }
    game.current = new Mine(game.board); game.current.checkAndMoveDown()`);
  expect((await lines(page)).slice(0, 2)).toEqual([
    'Mine.checkAndMoveDown() → true overriding',
    'J.checkAndMoveDown() → true super',
  ]);
  expect(await page.locator('#diagram .lit').allTextContents()).toEqual([
    'J',
    'Mine',
    'Tetrimino',
  ]);
  expect(await page.inputValue('#step-piece')).toBe('Mine');
});

it('steps with no gravity, and makes a link of the position', async () => {
  const page = await open();
  await click(page, 'button', 'Inspector');
  await click(page, 'checkbox', 'Step mode');
  await page.selectOption('#step-piece', 'L');
  await click(page, 'button', 'checkAndRotate()');
  await page.evaluate("dispatchEvent(new Event('blur'))");
  await page.evaluate('game.softDrop()');
  await page.clock.runFor(5000);

  for (const column of [1, 2, 1]) await clickCell(page, column, 19);
  await click(page, 'button', 'Fill or empty');
  expect(new URL(page.url()).search).toMatch(
    /^\?piece=L&direction=up&at=4,0&.*rows=x0x0000000$/,
  );

  await page.reload();
  expect(
    await page.evaluate('[game.current.direction, game.board.toRows()[19]]'),
  ).toEqual(['up', 'x.x.......']);
  await press(page, 'i ' + 'Space '.repeat(25).trim());
  expect(await page.textContent('#card-text')).toContain('does not count');
  expect([await page.textContent('#best'), new URL(page.url()).search]).toEqual(
    ['0', ''],
  );
});
