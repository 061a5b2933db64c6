import type { Page } from 'playwright-core';
import { exercise } from '../classroom/checker/support/course';
import {
  cells,
  chosen,
  click,
  clickCell,
  inspect,
  outOfView,
  press,
  resize,
  s1,
  useGame,
} from './support/game';
import { gameHasKeys, paste, visit } from './support/lab';

const open = useGame();
const freeT = '?piece=T&at=3,8';
const overGap = '?piece=I&at=3,18&rows=xxx0000xxx';

const text = async (page, selector) => (await page.innerText(selector)).trim();
const picture = (page: Page) =>
  page.evaluate("document.querySelector('canvas').toDataURL()");

/** All that a link must bring back. */
async function screen(page: Page) {
  return {
    well: await picture(page),
    squares: await cells(page, 'name'),
    next: await page.getAttribute('#next', 'aria-label'),
    held: await page.getAttribute('#held', 'aria-label'),
    text: await page
      .locator('#score, #lines, #fields, #notices')
      .allInnerTexts(),
  };
}

describe('stepping', () => {
  it('shows the well, the line and the search of each call, both ways', async () => {
    const page = await open(freeT);
    await press(page, 'a');
    const look = async () => [
      await text(page, chosen),
      await text(page, '#source mark'),
      (await page.locator('#diagram :is(.searched, .found)').allTextContents())
        .sort()
        .join(),
      (await cells(page, 'name')).join(' '),
      await picture(page),
    ];
    const steps = [];
    for (let step = 1; step <= 12; step++) {
      await press(page, 'PageDown');
      steps.push(await look());
    }
    expect([1, 7, 10].map((index) => steps[index].slice(0, 4))).toEqual([
      [
        'T.checkAndMoveToLeft() → true own',
        'return this.moveToLeftIfClear(s1, s4);',
        'T',
        '3,8 4,8 5,8 4,9',
      ],
      [
        'Tetrimino.moveToLeft() inherited',
        'for (const square of this.squares) square.moveBy(-1, 0);',
        'T,Tetrimino',
        '3,8 4,8 5,8 4,9',
      ],
      [
        'Square.moveBy(-1, 0) on s3 own',
        'this.hPosition += right;',
        'Square',
        '2,8 3,8 5,8 4,9',
      ],
    ]);
    expect(steps[10][4]).not.toBe(steps[7][4]);

    await press(page, 'PageDown PageDown');
    expect(await cells(page, 'name')).toEqual(['2,8', '3,8', '4,8', '3,9']);
    for (const step of steps.reverse()) {
      await press(page, 'PageUp');
      expect(await look()).toEqual(step);
    }
    expect(await s1(page)).toEqual([2, 8]);
  });

  it('starts the search for super at the parent', async () => {
    const page = await open('?piece=modern-T&at=4,8&key=clockwise&step=2');
    expect(await text(page, '#lookup')).toBe(
      'checkAndRotate: ModernPiece (not here) → KickingTetrimino (found)',
    );
    await click(page, 'button', 'Next');
    expect(await text(page, '#lookup')).toBe(
      'super.checkAndRotate: MatrixTetrimino (found)',
    );
  });

  it('pauses a running game, and lets it go on afterwards', async () => {
    const page = await open('?seed=3&inspect');
    await press(page, 'Enter a PageDown');
    await page.clock.runFor(5000);
    expect((await cells(page, 'name'))[0]).toBe('3,0');
    expect(await page.isVisible('#card')).toBe(false);
    expect(await text(page, '#step-state')).toBe('Paused. Enter resumes.');
    await press(page, 'Enter');
    await page.clock.runFor(1100);
    expect((await cells(page, 'name'))[0]).toBe('2,1');
  });

  it('takes a waiting key from its first call', async () => {
    const page = await open(`${freeT}&key=left&stop=8`);
    await page.reload();
    expect(page.url()).toContain('key=left&stop=8');
    await press(page, 'PageDown');
    expect(await text(page, '#calls-summary')).toBe('Step 1 of 12');
  });

  it('names a waiting key as the player’s keyboard does', async () => {
    const german = `Object.defineProperty(navigator, 'keyboard', {
      value: { getLayoutMap: async () => new Map([['KeyZ', 'y']]) },
    })`;
    const page = await open(`${freeT}&key=anticlockwise`, {}, german);
    await page.waitForSelector('#inspector');
    expect(await text(page, '#calls-summary')).toContain('Press Y to');
  });

  it('asks first, and gives nothing away', async () => {
    const page = await open(freeT);
    await click(page, 'checkbox', 'Ask first');
    await press(page, 'a PageDown PageDown');
    await click(page, 'button', 'T');
    expect(await text(page, '#question')).toBe(
      'Yes. T’s checkAndMoveToLeft runs.',
    );
    await press(page, 'PageDown');
    for (const visit of ['first', 'by its link']) {
      expect([
        visit,
        await page.locator('#calls button').allInnerTexts(),
      ]).toEqual([
        visit,
        [
          'Game.moveLeft() own',
          'T.checkAndMoveToLeft() own',
          '?.moveToLeftIfClear(s1, s4)',
        ],
      ]);
      expect(await text(page, '#source-place')).toContain('pieces/T.ts');
      expect(await page.locator('#diagram .found').count()).toBe(0);
      expect(await text(page, '#lookup')).toBe('');
      await page.reload();
    }
    await click(page, 'button', 'T');
    expect(await text(page, '#question')).toBe(
      'Not T’s. Tetrimino’s moveToLeftIfClear runs.',
    );
    expect(await page.textContent('#diagram .found')).toBe('Tetrimino');
  });
});

describe('Undo', () => {
  it.each(['classic', 'modern'])(
    'takes back moves, a freeze and a cleared line in %s',
    async (mode) => {
      const page = await open(`${overGap}&mode=${mode}&seed=3`);
      const screens = [];
      for (const key of ['s', 'Space', 'w', 'Space']) {
        screens.push(await screen(page));
        await press(page, key);
      }
      expect(await text(page, '#lines')).toBe('1');
      for (const was of screens.reverse()) {
        await click(page, 'button', 'Undo');
        expect(await screen(page)).toEqual(was);
      }
      expect(await page.isDisabled('#undo')).toBe(true);
    },
  );

  it.each<[string, (page: Page) => Promise<void>]>([
    ['I', (page) => press(page, 'i i')],
    ['I and more play', (page) => press(page, 'i Space Space i Control+z')],
    ['a drop, with Caps Lock on', (page) => press(page, 'Space Control+Z')],
    [
      'a change of mode',
      async (page) => {
        await click(page, 'radio', 'Modern');
        await click(page, 'button', 'Undo');
      },
    ],
  ])('brings a set-up back after %s', async (_, leave) => {
    const page = await open(overGap);
    const was = await screen(page);
    await leave(page);
    await page.clock.runFor(3000);
    expect(await screen(page)).toEqual(was);
    await page.reload();
    await page.waitForSelector('#well-canvas[width]');
    expect(await screen(page)).toEqual(was);
  });
});

describe('a link', () => {
  it.each([
    ['', 'Space w PageDown PageDown'],
    ['', 'Space PageUp PageUp'],
    ['&mode=modern', 'Space c w a'],
    ['&mode=matrix', 'Space '.repeat(16).trim()],
  ])('gives what is on the screen%s after %s', async (mode, keys) => {
    const page = await open(`${overGap}&seed=3${mode}`);
    await press(page, keys);
    const was = await screen(page);
    await page.reload();
    await page.waitForSelector('#well-canvas[width]');
    expect(await screen(page)).toEqual(was);
    // Programs that make links of text drop punctuation from the end.
    expect(page.url()).toMatch(/[a-z\d]$/i);
  });

  it('holds a frozen piece, which Empty the well removes', async () => {
    const page = await open('?piece=T&direction=up&at=2,17');
    await click(page, 'button', 'fall()');
    const was = await screen(page);
    await page.reload();
    await page.waitForSelector('#well-canvas[width]');
    expect(await screen(page)).toEqual(was);
    await click(page, 'button', 'Empty the well');
    expect(await page.evaluate('game.board.fixedCells()')).toEqual([]);
    expect(await cells(page, 'name')).toEqual(['3,0', '4,0', '5,0', '4,1']);
  });

  it('from before still opens, with its dots cut off', async () => {
    const page = await open('?piece=T&at=3,18&rows=...x');
    await press(page, 'a');
    expect(await cells(page, 'blocked')).toEqual(['3,19']);
    await clickCell(page, 3, 19);
    expect(await cells(page, 'blocked')).toEqual([]);
  });

  it('sets no best score', async () => {
    const page = await open(`${freeT}&score=900`);
    expect(await page.locator('#score, #best').allInnerTexts()).toEqual([
      '900',
      '0',
    ]);
  });

  it.each([
    ['key=jump', 'The key “jump”'],
    ['key=left&step=99', 'no step “99”'],
    ['key=left&step=x', 'no step “x”'],
  ])('with %s says what is wrong', async (part, notice) => {
    const page = await open(`${freeT}&${part}`);
    expect(await text(page, '#notices')).toContain(notice);
  });
});

describe('the console', () => {
  it('may move a square into the stack, which is then outlined', async () => {
    const page = await open('?piece=T&at=3,18&rows=000x000000');
    await page.evaluate('game.current.moveToLeftIfClear(game.current.s1)');
    expect(await cells(page, 'overlapping')).toEqual(['3,19']);
  });

  it.each(['', freeT])('may forget new, at "%s"', async (query) => {
    const page = await open(query);
    await page.evaluate(`call = Function.prototype.call;
      void (game.current = class Stubborn extends FallingClasses.T {})`);
    expect(await text(page, '#notices')).toContain('A class needs new');
    if (!query) await inspect(page);
    await press(page, 'Enter s');
    expect(await text(page, '#calls')).toContain('Game.softDrop() → true');
    expect(await page.evaluate('Function.prototype.call === call')).toBe(true);
  });

  it('may put right a piece that threw', async () => {
    const page = await open(overGap);
    const assign = (body) =>
      page.evaluate(`void (game.current = new (class extends FallingClasses.T {
        checkAndMoveToLeft() { ${body} } })(game.board))`);
    await assign('throw Error("No")');
    await press(page, 'a');
    expect(await text(page, '#card-text')).toBe('Error: No');
    await assign('return super.checkAndMoveToLeft()');
    await press(page, 'a');
    expect(await page.isVisible('#card')).toBe(false);
    expect(await s1(page)).toEqual([2, 0]);
    expect(page.url()).toContain('rows=xxx0000xxx');
  });
});

it('keeps the diagram within reach in a narrow window', async () => {
  const page = await open(`${freeT}&key=left&step=8`);
  const parts = [chosen, '#diagram .found', '#diagram .searched', '#well'];
  for (const [width, height] of [
    [1093, 520],
    [1024, 768],
    [900, 600],
    [800, 600],
  ]) {
    await resize(page, width, height);
    expect([width, await outOfView(page, parts)]).toEqual([width, []]);
  }
  await resize(page, 360, 640);
  await page.locator('#diagram .found').scrollIntoViewIfNeeded();
  expect(await outOfView(page, ['#diagram .found'])).toEqual([]);
});

it('steps, asks and undoes for a student’s own class in the lab', async () => {
  const page = await open();
  await page.clock.resume();
  await visit(page);
  const start = 'override checkAndMoveToLeft(): boolean {';
  const counting = `#moves = 0; note() { return ++this.#moves; }
    ${start}
    this.note();`;
  const solution = exercise(5).solution['Kite.ts'];
  await paste(page, { 'Kite.ts': solution.replace(start, counting) });
  await page.getByRole('button', { name: 'Try it', exact: true }).click();
  const game = await (await page.waitForSelector('iframe')).contentFrame();
  await gameHasKeys(page);
  await press(page, 'Enter');
  expect(await game.innerText('#inspector')).not.toContain('No gravity');

  await game.getByLabel('Step mode').check();
  await game.waitForSelector('#well:focus');
  const before = await cells(game, 'name');
  await press(page, 'a a Control+z Control+z');
  expect(await cells(game, 'name')).toEqual(before);
  await press(page, 'a PageDown PageDown PageDown');
  expect(await text(game, chosen)).toBe('Kite.note() → 1 own');
  expect(await text(game, '#source-place')).toContain('Kite.ts');
  expect(await cells(game, 'name')).toEqual(before);

  await game.getByLabel('Ask first').check();
  await game.getByRole('button', { name: 'Next', exact: true }).click();
  await press(page, 'PageDown');
  expect(await text(game, '#source mark')).toContain('this.moveToLeftIfClear(');
  await game.getByRole('button', { name: 'Kite', exact: true }).click();
  expect(await text(game, '#lookup')).toBe(
    'moveToLeftIfClear: Kite (not here) → Tetrimino (found)',
  );
});
