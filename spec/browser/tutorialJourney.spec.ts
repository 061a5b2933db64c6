// One reader, from an empty project to the finished game.
import { locate } from '../../src/classroom/tutorial/hunks';
import { listingsOf } from '../../src/classroom/tutorial/listings';
import { coreFolders } from '../../src/classroom/build/tutorial/drift';
import {
  readFolders,
  readTutorial,
} from '../../src/classroom/build/tutorial/source';
import { onDisk, useBrowser } from './support/browser';
import { TutorialPage } from './support/tutorial';

const newPage = useBrowser();
const { steps, plans } = readTutorial();

/** Does the obvious: takes out the - lines, and pastes what each Copy gives. */
async function make(reader: TutorialPage, shown, { hunk, before, after }) {
  const { page } = reader;
  await shown.locator('.place').dispatchEvent('click');
  if (after === undefined) return reader.press('Delete');
  const pasted = await shown.evaluate((listing) => {
    const texts: string[] = [];
    navigator.clipboard.writeText = async (text) => void texts.push(text);
    for (const button of listing.querySelectorAll('.copy')) button.click();
    return texts;
  });
  const select = (from: number, to: number) =>
    page.$eval(
      '.cm-content',
      (content, lines) => {
        const { view } = content['cmTile'].root;
        const { doc } = view.state;
        const [anchor, head] = lines.map(
          (index) => doc.line(Math.min(index + 1, doc.lines)).from,
        );
        view.dispatch({ selection: { anchor, head } });
      },
      [from, to],
    );
  const paste = (text: string) =>
    page.$eval(
      '.cm-content',
      (content, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        content.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      },
      text,
    );
  if (!hunk) {
    await page.keyboard.press('ControlOrMeta+a');
    return paste(pasted[0]);
  }
  let line = locate(hunk, before);
  const marks = hunk.lines.map(({ mark }) => mark).join('');
  for (const run of marks.match(/ +|-+|\++/g)) {
    if (run[0] !== ' ')
      await select(line, line + (run[0] === '-' ? run.length : 0));
    if (run[0] === '-') await page.keyboard.press('Delete');
    else line += run.length;
    if (run[0] === '+') await paste(pasted.shift());
  }
}

test('every step is made in the editor and ticked, ending with the core', async () => {
  const reader = new TutorialPage(await newPage());
  const { page } = reader;
  for (const { number } of steps) {
    // At this address the compiler is loaded once, and not thirty times.
    await page.goto(`${onDisk('tutorial/index.html')}#step-${number}`);
    await page.waitForSelector(`article[data-step="${number}"] .place`, {
      state: 'attached',
    });
    await page.$$eval('article > details', (all) =>
      all.forEach((part) => part.setAttribute('open', '')),
    );
    const start = steps[number - 2]?.files ?? {};
    for (const [at, listing] of listingsOf(
      plans[number - 1],
      start,
    ).entries()) {
      if (listing.isChallenge) continue;
      await make(reader, page.locator('.edit').nth(at), listing as never);
    }
    expect(await reader.status()).toBe(`Step ${number} is done`);
  }
  const files = await reader.files();
  expect(files).toEqual(steps[29].files);
  expect(files).toMatchObject(readFolders(coreFolders, /^[^.]/));

  await reader.open('index');
  expect(await page.locator('.contents .done').count()).toBe(30);
}, 900_000);
