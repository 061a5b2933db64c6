// A student's own game, dealer or player, in the page that a host gives it to.
import { Sandbox } from '../../src/classroom/cli/sandbox/Sandbox';
import { addressOf } from '../../src/contract/Scene';
import { course, exercise, kit } from '../classroom/checker/support/course';
import { accessibilityFaults } from './support/browser';
import { chosen, outOfView, press, settle, useGame } from './support/game';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());
const open = useGame();

async function play(code: string, query = '?inspect') {
  const text = `import { Game, O, T } from 'falling-classes';\n${code}`;
  const answer: [string, Record<string, string>] = [
    exercise(16).id,
    { 'MyPiece.ts': text },
  ];
  const script = await sandbox.ask('playScript', [answer]);
  const viewport = { width: 600, height: 480 };
  const page = await open(query, { viewport }, script);
  if (query) await page.waitForSelector('#inspector');
  return page;
}

const calls = (page) => page.locator('#calls code').allTextContents();

const generous = `
  export class Generous extends Game {
    clears = 0;
    protected override scoreLines(cleared: number): void {
      this.clears += 1;
      super.scoreLines(cleared * 4);
    }
  }`;

test('a scene shows Game.lock calling the student’s scoreLines', async () => {
  const page = await play(
    generous,
    addressOf({
      mode: 'Generous',
      piece: 'O',
      rows: ['####..####'],
      key: ['game.hardDrop'],
    }),
  );
  await press(page, 'Space');
  expect(await page.textContent('#score')).toBe(String(36 + 800));
  expect(await page.textContent(chosen)).toContain('Generous.scoreLines(1)');
  expect(await page.textContent('#source-place')).toMatch(
    /MyPiece.ts, line 5. Called from Game.lock/,
  );
  expect(await page.textContent('#fields')).toContain('clears1');
  expect(await page.textContent('#diagram .found')).toBe('Generous');
  expect(await page.textContent('#announcer')).toMatch(
    /^Game.hardDrop\(\) ran. The piece locked. Score 836, lines 1./,
  );
  await page.clock.resume();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a dealer is traced, and a class in its field is left alone', async () => {
  const page = await play(`
    export class Turns {
      private last: typeof O | typeof T = T;
      next() { return (this.last = this.last === T ? O : T); }
    }`);
  await press(page, 'Enter Space Space');
  expect(await calls(page)).toContain('Turns.next()');
  const kinds = await page.evaluate('[game.current.kind, game.next[0].kind]');
  expect(kinds).toEqual(['O', 'T']);
});

test('the objects that a game is put together from are traced', async () => {
  const page = await play(`
    class Bonus {
      points() { return 7; }
    }
    class Mixed extends Game {
      rules = [new Bonus()];
      protected override scoreLines() {
        for (const rule of this.rules) this.score += rule.points();
      }
    }
    export function myGame() { return new Mixed({ pieces: [O] }); }`);
  expect(await page.textContent('#card-title')).toBe('myGame');
  await press(page, 'Enter Space');
  await page.locator('#calls button', { hasText: 'Bonus.points()' }).click();
  expect(await page.textContent('#source')).toBe('points() { return 7; }\n');
});

test('a game that moves by itself can be watched', async () => {
  const page = await play(
    `export class Robot extends Game {
      private placed = 0;
      constructor() { super({ pieces: [O] }); }
      protected override waitTime() { return 50; }
      protected override applyGravity() {
        const right = (this.placed % 5) * 2 - this.current.s1.hPosition;
        if (right > 0) this.moveRight();
        if (right < 0) this.moveLeft();
        super.applyGravity();
      }
      protected override lock() { this.placed++; super.lock(); }
    }`,
    '',
  );
  await press(page, 'Enter');
  await page.clock.runFor(5000);
  expect(await page.textContent('#lines')).toBe('2');
  expect(await page.textContent('#best')).toBe('0');
});

test('a game that cannot be made says why, and the other modes work', async () => {
  const page = await play(
    'export class Bad extends Game { constructor() { super({ level: 0 }); } }',
    '',
  );
  expect(await page.textContent('#card-text')).toContain('from 1 up, not 0');
  await press(page, 'Enter');
  expect(await page.textContent('#card-text')).toContain('from 1 up, not 0');
  await page.getByRole('radio', { name: 'Classic' }).check();
  expect(await page.textContent('#card-title')).toBe('Classic');
});

test.each(['', '?inspect', '?piece=T'])(
  'the well is large in a frame of 600x480, at "%s"',
  async (query) => {
    const page = await play(generous, query);
    await settle(page);
    const well = await page.locator('#well').boundingBox();
    expect(well?.width).toBeGreaterThanOrEqual(190);
    expect(await outOfView(page, ['#well', '#score', '#modes'])).toEqual([]);
  },
);

test('a move in step mode is announced, and so is its undoing', async () => {
  const page = await open('?piece=T&at=1,5');
  await page.waitForSelector('#inspector');
  const announced: unknown[] = [];
  for (const key of ['a', 'a', 'Control+z']) {
    await press(page, key);
    announced.push(await page.textContent('#announcer'));
  }
  expect(announced).toEqual([
    'Game.moveLeft() returned true. T points left, with s1 in column 0, row 5.',
    'Game.moveLeft() returned false. T points left, with s1 in column 0, row 5.',
    'T points left, with s1 in column 1, row 5.',
  ]);
});
