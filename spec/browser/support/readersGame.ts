import type { Page } from 'playwright-core';

// The first two numbers of each colour that the reader's page paints with.
const kinds = {
  e58f: 'I',
  '8fc7': 'J',
  b9a2: 'L',
  '7fb8': 'O',
  e59f: 'S',
  e0b2: 'T',
  '79cf': 'Z',
  '4c56': 'g',
};

/** Plays a page of the tutorial, on a clock that moves only when told to. */
export class ReadersGame {
  constructor(readonly page: Page) {}

  static async open(page: Page, address: string) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(address);
    await page.clock.runFor(20);
    return new ReadersGame(page);
  }

  async wait(milliseconds: number) {
    await this.page.clock.runFor(milliseconds);
  }

  async press(key: string, times = 1) {
    for (let count = 0; count < times; count++) {
      await this.page.keyboard.press(key);
    }
    await this.wait(20);
  }

  /** The canvas, read from its pixels: a letter a square, and g for ghost. */
  async rows(selector = '#well') {
    const colours = await this.page.$eval(selector, (element) => {
      const canvas = element as HTMLCanvasElement;
      const pen = canvas.getContext('2d')!;
      return Array.from({ length: canvas.height / 30 }, (_, y) =>
        Array.from({ length: canvas.width / 30 }, (_, x) => {
          const [r, g] = pen.getImageData(x * 30 + 4, y * 30 + 4, 1, 1).data;
          return (r * 256 + g).toString(16);
        }),
      );
    });
    return colours.map((row) => row.map((c) => kinds[c] ?? '.').join(''));
  }

  /** Where there are squares, other than the ghost's, as "column,row". */
  async cells() {
    const rows = await this.rows();
    return rows
      .flatMap((row, y) =>
        [...row].flatMap((kind, x) => (/[A-Z]/.test(kind) ? `${x},${y}` : [])),
      )
      .join(' ');
  }

  async topKind(selector = '#well') {
    return /[A-Z]/.exec((await this.rows(selector)).join())?.[0];
  }

  /** Moves the piece sideways, takes it down, and lets gravity lock it. */
  async land(right = 0, rowTime = 500) {
    await this.press(right < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(right));
    await this.press('ArrowDown', 20);
    await this.wait(rowTime);
  }

  /** The kinds of the next few pieces, which are landed out of the way. */
  async deal(count: number) {
    let dealt = '';
    for (let index = 0; index < count; index++) {
      dealt += await this.topKind();
      await this.land([-3, 0, 3][index % 3]);
    }
    return dealt;
  }

  text(selector: string) {
    return this.page.textContent(selector);
  }
}
