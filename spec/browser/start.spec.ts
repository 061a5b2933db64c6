import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../src/classroom/build/root';
import { useBrowser } from './support/browser';

const newPage = useBrowser();

/** Does what `npm start` does, until the visit is over. */
async function whileServing(port, visit, signal: NodeJS.Signals = 'SIGINT') {
  const server = spawn(
    process.execPath,
    [
      'src/classroom/build/run.mjs',
      'tsx',
      'src/classroom/build/start.ts',
      '--port',
      port,
    ],
    { cwd: root, detached: true },
  );
  const ended = once(server, 'exit');
  try {
    let output = '';
    server.stderr.on('data', (text) => (output += text));
    for await (const text of server.stdout.iterator({
      destroyOnReturn: false,
    })) {
      if ((output += text).includes('Built in')) break;
    }
    expect(output).toContain('Built in');
    const [address] = /http:\/\/[\w.]+:\d+/.exec(output)!;
    // Parcel says that it has built a moment before it listens.
    while (!(await fetch(address).catch(() => false))) await setTimeout(50);
    await visit(address);
    return new URL(address).port;
  } finally {
    if (process.platform === 'win32') server.kill();
    else process.kill(-server.pid!, signal);
    await ended;
  }
}

async function play(address) {
  const page = await newPage();
  page.setDefaultTimeout(100_000);
  await page.goto(address);
  for (const key of ['Enter', 'i']) await page.keyboard.press(key);
  await page.getByRole('checkbox', { name: 'Step mode' }).waitFor();
  await page.keyboard.press('a');
  await page.getByText(/src\/pieces\/.\.ts, line/).waitFor();
  return page;
}

it('npm start serves the game, its sources, the tutorial and the lab', async () => {
  await whileServing('0', async (address) => {
    const page = await play(address);
    for (const name of ['Tutorial', 'Exercises']) {
      await page.goto(address);
      await page.getByRole('link', { name }).click();
      await page.waitForURL(/tutorial|lab/);
      await page.locator('h1').first().waitFor();
      expect(await page.locator('#play #well').count()).toBe(0);
    }
  });
}, 300_000);

it('npm start works again after Ctrl+C, and after it was killed', async () => {
  const port = await whileServing('0', play);
  await whileServing(port, play, 'SIGKILL');
  await whileServing(port, async (address) => {
    expect((await fetch(address)).status).toBe(200);
    await play(address);
  });
}, 300_000);
