import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root } from '../../src/tools/root';
import { useBrowser } from './support/browser';

const newPage = useBrowser();

it('npm start serves the game, its sources, the tutorial and the lab', async () => {
  const command = [
    'src/tools/run.mjs',
    'tsx',
    'src/tools/start.ts',
    '--port',
    '0',
  ];
  const server = spawn(process.execPath, command, { cwd: root });
  const ended = once(server, 'exit');
  try {
    let output = '';
    for await (const text of server.stdout.iterator({
      destroyOnReturn: false,
    })) {
      if ((output += text).includes('Built in')) break;
    }
    const [address] = /http:\/\/[\w.]+:\d+/.exec(output);
    const page = await newPage();
    page.setDefaultTimeout(100_000);
    await page.goto(address);
    for (const key of ['Enter', 'i', 'a']) await page.keyboard.press(key);
    await page.getByText(/src\/pieces\/.\.ts, line/).waitFor();

    for (const name of ['Tutorial', 'Exercises']) {
      await page.goto(address);
      await page.getByRole('link', { name }).click();
      await page.waitForURL(/tutorial|lab/);
      await page.locator('h1').first().waitFor();
      expect(await page.locator('#play #well').count()).toBe(0);
    }
  } finally {
    server.kill();
    await ended;
  }
});
