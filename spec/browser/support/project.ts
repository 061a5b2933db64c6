import type { Page } from 'playwright-core';
import { powerUps } from '../../exercises/support/projects';
import { chooseFile, paste, press } from './lab';

async function nameFile(page: Page, button: string, path: string) {
  await press(page, button);
  await page.fill('#path', path);
  await page.keyboard.press('Enter');
}

/** Turns d8's starter into another game, by the lab's own buttons. */
export async function buildPowerUps(page: Page) {
  await chooseFile(page, 'StreakGame.ts');
  await nameFile(page, 'Rename', 'PowerGame');
  await chooseFile(page, 'StreakGame.test.ts');
  await press(page, 'Delete');
  await nameFile(page, 'New', 'powers/powerUps.ts');
  await nameFile(page, 'New', 'powers.test');
  await paste(page, powerUps);
}
