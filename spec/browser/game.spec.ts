import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../src/classroom/build/root';
import { accessibilityFaults } from './support/browser';
import {
  click,
  inspect,
  outOfView,
  phone,
  press,
  resize,
  s1,
  useGame,
} from './support/game';

const open = useGame();
const html = readFileSync(join(root, 'dist/index.html'));

// Seed 3 deals Z, J, L and then the rest.
const seeded = '?seed=3';

/** A cell of the well as the canvas shows it, as shades of grey. */
function greyCell(page, column, row) {
  return page.evaluate(
    ([h, v]) => {
      const canvas = document.querySelector('canvas');
      const size = canvas.width / 10;
      const { data } = canvas
        .getContext('2d')
        .getImageData(h * size, (v + 2) * size, size, size);
      return Array.from({ length: size * size }, (_, i) =>
        data[i * 4 + 3] < 128
          ? null
          : (data[i * 4] + data[i * 4 + 1] + data[i * 4 + 2]) / 3,
      );
    },
    [column, row],
  );
}

describe('keys', () => {
  it('play a game from the start to the end, and again', async () => {
    const page = await open(seeded);
    await press(page, 'ArrowLeft Space');
    expect(await s1(page)).toEqual([3, 0]);
    await press(page, 'Enter ArrowLeft a ArrowRight ArrowDown s');
    expect(await s1(page)).toEqual([2, 2]);
    await page.clock.runFor(2000);
    expect(await s1(page)).toEqual([2, 4]);

    await press(page, 'Space');
    const directions = [];
    for (const key of ['ArrowUp', 'w', 'x', 'z']) {
      await press(page, key);
      directions.push(await page.evaluate('game.current.direction'));
    }
    expect(directions).toEqual(['up', 'right', 'down', 'right']);

    await press(page, 'Space '.repeat(20).trim());
    const score = await page.textContent('#score');
    expect(await page.textContent('#announcer')).toContain(
      `Game over. Score ${score},`,
    );
    await press(page, 'Enter');
    expect(await page.evaluate('[game.status, game.score]')).toEqual([
      'playing',
      0,
    ]);
    await page.reload();
    expect(await page.textContent('#best')).toBe(score);
  });

  it('repeat on our timing and not on the system’s', async () => {
    const page = await open(seeded);
    await press(page, 'Enter');
    for (let n = 0; n < 5; n++) await page.keyboard.down('ArrowDown');
    expect(await s1(page)).toEqual([3, 1]);
    await page.clock.runFor(167 + 3 * 33 + 5);
    await page.keyboard.up('ArrowDown');
    await page.clock.runFor(500);
    expect(await s1(page)).toEqual([3, 5]);
  });

  it.each(['p', 'Escape'])('change nothing after %s pauses', async (key) => {
    const page = await open(`${seeded}&mode=modern`);
    await press(page, `Enter ${key}`);
    const before = await page.evaluate('JSON.stringify(game)');
    await press(page, 'a d s w x z c Space');
    await page.clock.runFor(5000);
    expect(await page.evaluate('JSON.stringify(game)')).toBe(before);
    await press(page, key);
    expect(await page.evaluate('game.status')).toBe('playing');
  });

  it('are not left stuck by leaving the window', async () => {
    const page = await open(seeded);
    await press(page, 'Enter');
    await page.keyboard.down('ArrowDown');
    await page.evaluate("dispatchEvent(new Event('blur'))");
    await page.clock.runFor(60_000);
    expect(await page.textContent('#card-title')).toBe('Paused');
    await click(page, 'button', 'Resume');
    await page.clock.runFor(900);
    expect(await s1(page)).toEqual([3, 1]);
  });

  it('do not scroll a low window, and leave the browser its own', async () => {
    const page = await open(seeded, { viewport: { width: 700, height: 400 } });
    await page.evaluate(`taken = [];
      addEventListener('keydown', (e) => e.defaultPrevented && taken.push(e.code))`);
    await press(page, 'Enter ArrowDown Space Control+a Alt+s Tab');
    expect(await page.evaluate('taken')).toEqual([
      'Enter',
      'ArrowDown',
      'Space',
    ]);
    expect(await page.evaluate('[scrollY, document.activeElement.id]')).toEqual(
      [0, 'pause'],
    );
  });

  it.each(['A', 'q', 'ф'])('go by place, when the key says %s', async (key) => {
    const page = await open(seeded);
    // This machine's layout must not arrive after the key, and rename it.
    await page.evaluate('navigator.keyboard.getLayoutMap()');
    await press(page, 'Enter');
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      code: 'KeyA',
      key,
    });
    expect(await s1(page)).toEqual([2, 0]);
    expect(await page.textContent('#keys dd')).toBe(`←${key.toUpperCase()}`);
  });

  it('do nothing if they have no code', async () => {
    const page = await open(`${seeded}&mode=modern`);
    await press(page, 'Enter');
    const before = await page.evaluate('JSON.stringify(game)');
    await page.evaluate(`for (const type of ['keydown', 'keyup']) {
      document.dispatchEvent(new Event(type));
      document.dispatchEvent(new KeyboardEvent(type, { key: 'Shift' }));
    }`);
    expect(await page.evaluate('JSON.stringify(game)')).toBe(before);
  });

  it('drop the piece, and do not press a button that was clicked', async () => {
    const page = await open(seeded);
    await click(page, 'radio', 'Matrix');
    await click(page, 'button', 'Start');
    await click(page, 'button', 'Inspector');
    await page.waitForSelector('#inspector');
    await press(page, 'Space');
    expect(await page.evaluate('game.score')).toBeGreaterThan(0);
    expect(await page.isVisible('#inspector')).toBe(true);
  });
});

describe('the picture', () => {
  it.each([1, 1.25, 1.5, 3])(
    'is sharp at a pixel ratio of %d',
    async (ratio) => {
      const page = await open('', { deviceScaleFactor: ratio });
      const canvas = page.locator('#well-canvas');
      await page.waitForSelector('#well-canvas[width]');
      const width = Number(await canvas.getAttribute('width'));
      expect(width % 10).toBe(0);
      expect((await canvas.boundingBox()).width * ratio).toBeCloseTo(width, 1);
    },
  );

  it('tells the pieces apart without colour, and shows a ghost', async () => {
    const page = await open(seeded);
    await page.waitForSelector('#well-canvas[width]');
    await page.evaluate(
      "[...'IJLOSTZ'].forEach((k, h) => game.board.fix(h, 19, k))",
    );
    const marks = [];
    for (let h = 0; h < 7; h++) {
      marks.push((await greyCell(page, h, 19)).map((grey) => grey < 100));
    }
    marks.forEach((mark, index) => {
      for (const other of marks.slice(0, index)) {
        const different = mark.filter((isDark, i) => isDark !== other[i]);
        expect(different.length / mark.length).toBeGreaterThan(0.03);
      }
    });
    const ghost = await greyCell(page, 4, 18);
    expect(ghost.filter((grey) => grey && grey < 120).length).toBeGreaterThan(
      50,
    );
  });

  it.each([
    ['no-preference', 1],
    ['reduce', 0],
  ] as const)(
    'of a clear follows %s and eats no key',
    async (reducedMotion, flashes) => {
      const page = await open(seeded, { reducedMotion });
      await page.addStyleTag({ content: '.flash { animation-duration: 60s }' });
      await page.evaluate(
        "[0, 1, 2, 3, 6, 7, 8, 9].forEach((h) => game.board.fix(h, 19, 'x'))",
      );
      await press(page, 'Enter Space a');
      expect(await page.locator('.flash').count()).toBe(flashes);
      expect(await s1(page)).toEqual([2, 0]);
      expect(await page.textContent('#announcer')).toBe('1 line. Score 136.');
    },
  );
});

it('modern mode holds, shows five pieces and names what is scored', async () => {
  const page = await open(seeded);
  await click(page, 'radio', 'Modern');
  expect(page.url()).toContain('mode=modern');
  await press(page, 'Enter Shift');
  expect(await page.getAttribute('#held', 'aria-label')).toBe('Z');
  expect(await page.getAttribute('#next', 'aria-label')).toMatch(
    /^(\w, ){4}\w$/,
  );
  await page.evaluate(`game.current = new FallingClasses.modernPieces.I(game.board);
    [0, 1, 2, 7, 8, 9].forEach((h) => game.board.fix(h, 19, 'x'))`);
  await press(page, 'Space');
  expect(await page.locator('#callouts li').allTextContents()).toEqual([
    'Single',
    'All clear',
  ]);
});

it('fits a phone, where five quick taps are five moves and no zoom', async () => {
  const page = await open(seeded, phone);
  await page.getByRole('button', { name: 'Start' }).tap();
  const box = await page
    .getByRole('button', { name: 'Soft drop' })
    .boundingBox();
  for (let tap = 0; tap < 5; tap++)
    await page.touchscreen.tap(box.x + 20, box.y + 20);
  expect(await s1(page)).toEqual([3, 5]);
  expect(box.y + box.height).toBeLessThanOrEqual(640);
  expect(
    await page.evaluate('[visualViewport.scale, document.body.scrollWidth]'),
  ).toEqual([1, 360]);
});

/** The buttons that are too small for a finger, and the parts that overlap. */
function touchFaults(page) {
  return page.evaluate(() => {
    const boxes = (selector: string) =>
      Array.from(document.querySelectorAll<HTMLElement>(selector))
        .map(
          (it) => [it.id || it.innerText, it.getBoundingClientRect()] as const,
        )
        .filter(([, box]) => box.width > 0);
    const targets = 'header :is(a, button, label), #touch button, #pause';
    const small = boxes(`${targets}, #card button`)
      .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
      .map(([name]) => `${name} is small`);
    const parts = boxes(`${targets}, #well-space, #numbers, #next, #held`);
    const covered = parts.flatMap(([name, a], index) =>
      parts
        .slice(0, index)
        .filter(
          ([, b]) =>
            Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
            Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1,
        )
        .map(([other]) => `${name} is over ${other}`),
    );
    return [...small, ...covered];
  });
}

it.each(['classic', 'modern'])(
  'has all of %s in view on any phone or tablet, bars and all',
  async (mode) => {
    const page = await open(`?mode=${mode}`, phone);
    await press(page, 'Enter Space p');
    const sizes = `568x270 640x280 640x360 667x331 740x300 761x360 770x360
      800x280 800x360 820x360 844x340 915x412 932x430 960x540 1024x690
      320x480 320x568 360x560 375x553 390x664 412x780 480x720 600x900 768x950`;
    const parts = ['#well', '#numbers', '#next', '#card', '#card button'];
    const faults = [];
    for (const size of sizes.split(/\s+/)) {
      const [width, height] = size.split('x').map(Number);
      await resize(page, width, height);
      const found = [
        ...(await outOfView(page, [...parts, '#touch :not(.with-hold)'])),
        ...(await touchFaults(page)),
      ];
      if ((await page.evaluate('innerWidth')) !== width) found.push('zoomed');
      faults.push(...found.map((fault) => `${size}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
);

it('keeps a best score from a game that is left, and says if it will not', async () => {
  const page = await open(seeded);
  await press(page, 'Enter Space');
  expect(await page.isVisible('#uncounted')).toBe(false);
  await page.reload();
  expect(await page.textContent('#best')).toBe('36');
  await inspect(page);
  await click(page, 'checkbox', 'Step mode');
  await press(page, 'i Space Space');
  expect(await page.isVisible('#uncounted')).toBe(true);
  expect(await page.textContent('#best')).toBe('36');
});

it('falls back from a nonsense address, and says so as plain text', async () => {
  const page = await open('?mode=<b>x</b>&seed=abc&level=0');
  expect(await page.locator('#notices span').allTextContents()).toEqual([
    expect.stringContaining('mode “<b>x</b>”'),
    expect.stringContaining('seed “abc”'),
    expect.stringContaining('level “0”'),
  ]);
  await press(page, 'Enter');
  expect(await page.evaluate('[game.status, game.level]')).toEqual([
    'playing',
    1,
  ]);
});

it('shrinks the well to make room for notices, until they are dismissed', async () => {
  const viewport = { width: 1366, height: 768 };
  const page = await open('?seed=abc&level=0', { viewport });
  const well = async () => {
    await page.screenshot(); // The clock stands still, so ask for a frame.
    return page.locator('#well-canvas').boundingBox();
  };
  const small = await well();
  expect(small.y + small.height).toBeLessThan(viewport.height);

  await page.getByText('Dismiss').first().click();
  await page.getByText('Dismiss').click();
  expect((await well()).height).toBeGreaterThan(small.height);
});

it('is one request of at most 60 kB, under any sub-path', async () => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('content-type', 'text/html').end(html);
  }).listen(0, '127.0.0.1');
  try {
    const page = await open();
    await page.goto(`http://127.0.0.1:${server.address()['port']}/a/b/`);
    await press(page, 'Enter Space');
    expect(await page.evaluate('game.score')).toBeGreaterThan(0);
    expect(asked).toEqual(['/a/b/']);
    expect(gzipSync(html).length).toBeLessThanOrEqual(60_000);
  } finally {
    server.close();
  }
});

it.each([
  ['light', {}],
  ['dark', {}],
  ['light', phone],
] as const)(
  'gives axe-core nothing to find: %s %j',
  async (colorScheme, device) => {
    const page = await open('?mode=modern&level=x', { colorScheme, ...device });
    await page.clock.resume();
    const steps = [
      () => {},
      () => press(page, 'Enter c'),
      () => press(page, 'p'),
      () => press(page, 'p ' + 'Space '.repeat(30).trim()),
      () => inspect(page),
      () => press(page, 'Enter w'),
      () => click(page, 'checkbox', 'Step mode'),
      () => click(page, 'checkbox', 'Ask first'),
      () => press(page, 'w PageDown PageDown'),
      () => click(page, 'button', 'Settings'),
    ];
    for (const step of steps) {
      await step();
      expect(await accessibilityFaults(page)).toEqual([]);
    }
  },
);

it.each(['checkAndRotate', 'draw'])(
  'shows what a student’s piece throws in %s',
  async (method) => {
    const page = await open(
      '',
      {},
      `fallingClassesStudentCode = ({ T }) =>
    ({ pieces: [class Mine extends T { ${method}() { throw Error('<b>No'); } }] })`,
    );
    await press(page, 'Enter w');
    expect(await page.textContent('#card-text')).toBe('Error: <b>No');
  },
);
