// What each step says that the reader will see, tried on that step's code.
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { onDisk, useBrowser } from './support/browser';
import { ReadersGame } from './support/readersGame';

const newPage = useBrowser();
type Promised = (game: ReadersGame) => Promise<void>;

const falls: Promised = async (game) => {
  expect(await game.cells()).toBe('4,0');
  await game.wait(1000);
  expect(await game.cells()).toBe('4,2');
  await game.wait(9000);
  expect(await game.cells()).toBe('');
};

const iTurnsAndODoesNot: Promised = async (game) => {
  await game.press('ArrowDown');
  await game.press('ArrowUp');
  expect(await game.cells()).toBe('4,0 4,1 4,2 4,3');
  await game.land(-9);
  await game.press('ArrowUp');
  expect(await game.cells()).toBe('4,0 5,0 4,1 5,1 0,16 0,17 0,18 0,19');
};

const deals =
  (kinds: string): Promised =>
  async (game) =>
    expect(await game.deal(kinds.length)).toBe(kinds);

const scores: Promised = async (game) => {
  await game.press('ArrowDown', 3);
  expect(await game.text('#score')).toBe('3');
  await game.press('Space');
  expect(Number(await game.text('#score'))).toBeGreaterThanOrEqual(33);
  expect(await game.text('#lines')).toBe('0');
  expect(await game.text('#level')).toBe('1');
};

const promises: Record<number, Promised> = {
  async 1(game) {
    expect(await game.rows()).toEqual(new Array(20).fill('..........'));
    const ink = await game.page.$eval(
      'canvas',
      (canvas) => canvas.getContext('2d')!.getImageData(270, 585, 1, 1).data[3],
    );
    expect(ink).toBeGreaterThan(0);
  },
  2: falls,
  3: falls,
  async 4(game) {
    await game.press('ArrowLeft', 6);
    expect(await game.cells()).toBe('');
    await game.press('ArrowRight', 3);
    await game.press('ArrowDown');
    expect(await game.cells()).toBe('1,1');
  },
  async 5(game) {
    await game.land(-9);
    expect(await game.cells()).toBe('0,19');
    await game.press('ArrowRight', 12);
    expect(await game.cells()).toBe('9,19');
  },
  async 6(game) {
    await game.land();
    await game.land();
    await game.press('ArrowLeft');
    await game.press('ArrowDown', 18);
    await game.press('ArrowRight');
    expect(await game.cells()).toBe('3,18 4,18 4,19');
  },
  async 7(game) {
    for (let right = -4; right < 5; right++) await game.land(right);
    expect((await game.rows())[19]).toBe('TTTTTTTTT.');
    await game.land(5);
    expect((await game.rows())[19]).toBe('..........');
  },
  async 8(game) {
    await game.land(-3);
    await game.land();
    expect((await game.rows()).slice(18)).toEqual(['...IIII...', 'IIII......']);
  },
  async 9(game) {
    await game.land(-3);
    await game.land(1);
    for (const right of [4, 5]) {
      await game.press('ArrowUp');
      await game.land(right);
    }
    expect((await game.rows()).slice(16)).toEqual([
      '..........',
      ...new Array(3).fill('........II'),
    ]);
  },
  10: deals('IOIO'),
  11: iTurnsAndODoesNot,
  12: iTurnsAndODoesNot,
  13: iTurnsAndODoesNot,
  14: iTurnsAndODoesNot,
  15: iTurnsAndODoesNot,
  async 16(game) {
    await game.press('ArrowDown');
    await game.press('z');
    expect(await game.cells()).toBe('4,0 4,1 4,2 4,3');
  },
  async 17(game) {
    expect(await game.deal(2)).toBe('IO');
    await game.press('ArrowUp');
    expect((await game.rows())[0]).toBe('...TT.....');
    await game.press('z', 2);
    expect((await game.rows())[0]).toBe('....TT....');
  },
  18: deals('IJLOTI'),
  19: deals('IJLOSTZI'),
  async 20(game) {
    const first = await game.deal(5);
    await game.page.reload();
    expect(await game.deal(5)).not.toBe(first);
  },
  async 21(game) {
    expect([...(await game.deal(7))].sort().join('')).toBe('IJLOSTZ');
    expect([...(await game.deal(7))].sort().join('')).toBe('IJLOSTZ');
  },
  async 22(game) {
    await game.wait(3500);
    expect(await game.cells()).toMatch(/^\d,3 /);
  },
  async 23(game) {
    const ghost = (await game.rows())[19];
    const kind = await game.topKind();
    expect(ghost).toContain('g');
    await game.press('Space');
    const floor = (await game.rows())[19].replaceAll('g', '.');
    expect(floor).toBe(ghost.replaceAll('g', kind!));
  },
  async 24(game) {
    const next = await game.rows('#next');
    expect(next.join()).toMatch(/([A-Z].*){4}/);
    await game.press('Space');
    const top = (await game.rows()).slice(0, 2);
    expect(top.map((row) => row.slice(3, 7))).toEqual(next);
  },
  async 25(game) {
    const cells = await game.cells();
    await game.press('p');
    await game.press('ArrowLeft');
    await game.wait(2000);
    expect(await game.cells()).toBe(cells);
    expect(await game.text('#message')).toContain('Paused');
    await game.press('p');
    await game.press('Space', 14);
    expect(await game.text('#message')).toContain('Game over');
    await game.press('Enter');
    expect((await game.cells()).split(' ')).toHaveLength(4);
  },
  26: scores,
  27: scores,
  28: scores,
  async 29(game) {
    // A classic I stands up in column 4, and one made of a grid in column 5.
    await game.page.goto(`${game.page.url()}?matrix`);
    await game.wait(20);
    while ((await game.topKind()) !== 'I') await game.press('Space');
    await game.press('ArrowUp');
    expect((await game.rows())[0]).toBe('.....I....');
  },
  30: scores,
};

test.each(readTutorial().steps)('step $number: $title', async ({ number }) => {
  const address = onDisk(`tutorial/play-${number}.html`);
  await promises[number](await ReadersGame.open(await newPage(), address));
});
