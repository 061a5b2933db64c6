import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { decodeText } from '../../../src/classroom/coursework/decodeText';
import { readZip } from '../../../src/classroom/coursework/zip';
import { onDisk } from './browser';
import { chooseFile, handIn } from './lab';

/** A page of the tutorial, used as a reader uses it. */
export class TutorialPage {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(90_000);
  }

  async open(name: string) {
    await this.page.goto(onDisk(`tutorial/${name}.html`));
    await this.page.waitForSelector('#tools, #who');
    return this;
  }

  press(name: string) {
    return this.page.getByRole('button', { name, exact: true }).first().click();
  }

  /** Waits until that part of the page says so. */
  shows(selector: string, hasText: string | RegExp) {
    return this.page.locator(selector, { hasText }).waitFor();
  }

  /** The headline, once all has been checked. */
  async status() {
    await this.page.waitForSelector('#verdict[data-busy=false]');
    return this.page.textContent('#status');
  }

  async makeAll() {
    const buttons = this.page.locator('article > .edit .make');
    await this.page.waitForSelector('.edit .place');
    while (await buttons.count()) await buttons.first().click();
  }

  /** Pastes at the end of a file. */
  async add(text: string, path = 'src/main.ts') {
    await chooseFile(this.page, path);
    await this.page.press('.cm-content', 'ControlOrMeta+End');
    await this.page.keyboard.insertText(text);
  }

  /** Pastes over the whole of src/main.ts. */
  async replace(text: string) {
    await chooseFile(this.page, 'src/main.ts');
    await this.page.press('.cm-content', 'ControlOrMeta+a');
    await this.page.keyboard.insertText(text);
  }

  /** The file that the action saves. */
  async saved(action: () => Promise<unknown>) {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      action(),
    ]);
    const buffer = readFileSync(await download.path());
    return { name: download.suggestedFilename(), mimeType: '', buffer };
  }

  async files() {
    return unzipped((await this.saved(() => this.press('Download'))).buffer);
  }

  async handIn(name?: string) {
    const file = await handIn(this.page, name);
    await this.press('Close');
    return file;
  }
}

export async function unzipped(zip: Uint8Array) {
  const files: Record<string, string> = {};
  for (const { path, read } of await readZip(new Uint8Array(zip))) {
    files[path] = decodeText(await read());
  }
  return files;
}
