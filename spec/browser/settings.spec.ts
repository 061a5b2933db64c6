import { click, press, s1, useGame } from './support/game';

const open = useGame();

async function setNumber(page, label, value) {
  await page.getByLabel(label).fill(value);
  await press(page, 'Tab');
}

async function done(page) {
  await click(page, 'button', 'Done');
  await page.waitForSelector('#well:focus');
}

it('changes a key, explains a conflict, and remembers', async () => {
  const page = await open('?seed=3');
  await click(page, 'button', 'Settings');
  const messages = [];
  for (const key of ['d', 'Enter', 'Escape', 'j']) {
    await click(page, 'button', 'Add a key for Left');
    await press(page, key);
    messages.push(await page.textContent('#settings-message'));
  }
  expect(messages).toEqual([
    'D is already used for “Right”. Remove it there first.',
    'Enter always starts and resumes the game.',
    'No key was added.',
    'J is now a key for “Left”.',
  ]);
  await click(page, 'button', 'Remove A from Left');
  await page.reload();
  await press(page, 'Enter j j a');
  expect(await s1(page)).toEqual([1, 0]);
  expect(await page.textContent('#keys dd')).toBe('←J');
});

it('does not let two tabs give one key two uses', async () => {
  const page = await open();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await click(page, 'button', 'Settings');
  await click(other, 'button', 'Settings');
  await click(page, 'button', 'Add a key for Left');
  await press(page, 'j');
  await other.getByRole('button', { name: 'Remove J from Left' }).waitFor();
  await click(other, 'button', 'Add a key for Right');
  await press(other, 'j');
  expect(await other.textContent('#settings-message')).toContain(
    'J is already used for “Left”',
  );
});

it('sets the level and the repeat, and refuses nonsense', async () => {
  const page = await open('?seed=3&level=9');
  await click(page, 'button', 'Settings');
  await setNumber(page, 'Starting level', '2');
  await setNumber(page, 'Repeat delay', '50');
  for (const nonsense of ['16.7', '-4', '']) {
    await page.getByLabel('Repeat rate').fill(nonsense);
    await click(page, 'button', 'Done');
    expect(await page.locator('dialog[open] [role=status]').innerText()).toBe(
      'Repeat rate (ms a move) must be a whole number from 0 to 500.',
    );
  }
  await setNumber(page, 'Repeat rate', '100');
  await done(page);
  await press(page, 'Enter');
  await page.keyboard.down('s');
  await page.clock.runFor(160);
  expect([await s1(page), await page.textContent('#level')]).toEqual([
    [3, 3],
    '2',
  ]);
});

it('hides the ghost, and makes sounds only when asked to', async () => {
  const page = await open(
    '?seed=3',
    {},
    `tones = 0;
    OscillatorNode = class extends OscillatorNode { start(t) { tones++; super.start(t); } }`,
  );
  const picture = () =>
    page.evaluate("document.querySelector('canvas').toDataURL()");
  await press(page, 'Enter a');
  expect(await page.evaluate('tones')).toBe(0);
  await click(page, 'button', 'Settings');
  const withGhost = await picture();
  await click(page, 'checkbox', 'Show the ghost');
  await click(page, 'checkbox', 'Sound');
  await done(page);
  expect(await picture()).not.toBe(withGhost);
  await page.evaluate('tones = 0');
  await press(page, 'Enter a');
  expect(await page.evaluate('tones')).toBe(1);
});

it.each([
  [
    'refuses',
    "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })",
  ],
  [
    'full',
    'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
  ],
  ['damaged', "localStorage['falling-classes.scores'] = '{'"],
  ['newer', `localStorage['falling-classes.settings'] = '{"version":2}'`],
])('plays on, and says “%s”', async (word, prepare) => {
  const page = await open('', {}, prepare);
  await press(page, 'Enter ' + 'Space '.repeat(25) + 'Enter');
  expect(await page.evaluate('game.status')).toBe('playing');
  expect(Number(await page.textContent('#best'))).toBeGreaterThan(0);
  expect(await page.textContent('#notices')).toContain(word);
});
