import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser } from 'playwright-core';

type Environment = Record<string, string | undefined>;

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

function usualPlaces(env: Environment): string[] {
  const onPath = (env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter((folder) => folder !== undefined)
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]);
  const mac = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  return [...onPath, ...windows, ...mac];
}

export function findChromium(env: Environment = process.env): string {
  const chosen = env.CHROMIUM_PATH;
  const found = (chosen ? [chosen] : usualPlaces(env)).find(existsSync);
  if (found) return found;
  throw new Error(
    chosen
      ? `CHROMIUM_PATH is ${chosen}, but there is no such file.`
      : 'No Chromium, Chrome or Edge was found. Install one, or set ' +
          'CHROMIUM_PATH to where it is.',
  );
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    // Chrome gives a sandboxed frame its own process. Its shell must be told.
    args: ['--disable-quic', '--site-per-process'],
  });
}
