// `npm run screenshots` retakes the README's pictures from the built site.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium';
import { root } from './root';

const stack = 'J.........,JJJ.....OO,IIII.ZZ.OO,SSLLL.ZZTT';

const shots = {
  'game.png': {
    address: 'index.html?seed=3',
    keys: 'Enter a a a Space w w d d d d Space w w d Space w a a a a Space a Space d d d Space s s s s s s',
  },
  'inspector.png': {
    address: `index.html?seed=3&piece=T&at=3,15&rows=...x......,${stack}`,
    keys: 'a',
  },
};

async function takeScreenshots(): Promise<void> {
  const browser = await launchChromium();
  for (const [name, { address, keys }] of Object.entries(shots)) {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
    });
    await page.goto(`${pathToFileURL(join(root, 'dist'))}/${address}`);
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await page.waitForLoadState('networkidle');
    await page.screenshot({ path: join(root, 'assets', name) });
  }
  await browser.close();
}

takeScreenshots();
