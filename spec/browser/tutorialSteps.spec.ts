// What some steps say that the reader will see, in a real browser. The goals
// of every step are checked in a fake one, by steps.sweep.ts.
import { onDisk, useBrowser } from './support/browser';
import { ReadersGame } from './support/readersGame';

const newPage = useBrowser();
type Promised = (game: ReadersGame) => Promise<void>;

const promises: Record<number, Promised> = {
  async 1(game) {
    expect(await game.rows()).toEqual(new Array(20).fill('..........'));
    const ink = await game.page.$eval(
      'canvas',
      (canvas) => canvas.getContext('2d')!.getImageData(270, 585, 1, 1).data[3],
    );
    expect(ink).toBeGreaterThan(0);
  },
  async 2(game) {
    expect(await game.cells()).toBe('4,0');
    await game.wait(1000);
    expect(await game.cells()).toBe('4,2');
    await game.wait(9000);
    expect(await game.cells()).toBe('');
  },
  async 7(game) {
    for (let right = -4; right < 5; right++) await game.land(right);
    expect((await game.rows())[19]).toBe('TTTTTTTTT.');
    await game.land(5);
    expect((await game.rows())[19]).toBe('..........');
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
  async 17(game) {
    expect(await game.deal(2)).toBe('IO');
    await game.press('ArrowUp');
    expect((await game.rows())[0]).toBe('...TT.....');
    await game.press('z', 2);
    expect((await game.rows())[0]).toBe('....TT....');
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
  async 29(game) {
    // A classic I stands up in column 4, and one made of a grid in column 5.
    await game.page.goto(`${game.page.url()}?matrix`);
    await game.wait(20);
    while ((await game.topKind()) !== 'I') await game.press('Space');
    await game.press('ArrowUp');
    expect((await game.rows())[0]).toBe('.....I....');
  },
  async 30(game) {
    await game.press('ArrowDown', 3);
    expect(await game.text('#score')).toBe('3');
    await game.press('Space');
    expect(Number(await game.text('#score'))).toBeGreaterThanOrEqual(33);
    expect(await game.text('#lines')).toBe('0');
    expect(await game.text('#level')).toBe('1');
  },
};

test.each(Object.keys(promises))('step %s', async (number) => {
  const address = onDisk(`tutorial/play-${number}.html`);
  await promises[number](await ReadersGame.open(await newPage(), address));
});
