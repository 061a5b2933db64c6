import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './chromium';

it('finds the browser on PATH, unless the setting names another', () => {
  const PATH = mkdtempSync(join(tmpdir(), 'browsers-'));
  writeFileSync(join(PATH, 'google-chrome'), '');
  expect(findChromium({ PATH })).toBe(join(PATH, 'google-chrome'));
  expect(findChromium({ PATH, CHROMIUM_PATH: __filename })).toBe(__filename);
  rmSync(PATH, { recursive: true });
});

it('says when the setting names no file', () => {
  expect(() => findChromium({ CHROMIUM_PATH: 'nowhere' })).toThrow(
    'CHROMIUM_PATH is nowhere, but there is no such file.',
  );
});
