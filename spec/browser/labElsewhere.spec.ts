// Labs that teachers set, and the places in which they are opened.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readLabParts } from '../../src/classroom/cli/lab/writeSite';
import { exerciseAssignment } from '../../src/classroom/coursework/Assignment';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { labFiles } from '../../src/classroom/coursework/site/labSite';
import { oneFile } from '../../src/classroom/coursework/site/oneFile';
import { course, exercise, kit } from '../classroom/checker/support/course';
import { scratch } from '../classroom/cli/support/cli';
import { useBrowser } from './support/browser';
import { code, handIn, laptop, paste, press, visit } from './support/lab';

const newPage = useBrowser();
const kite = course.exercises.find(({ id }) => id === exercise(5).id)!;

async function labWith(starter = kite.starter) {
  const exercises = [{ ...kite, starter }];
  const assignment = exerciseAssignment('Monday', exercises);
  const choices = { solutions: false, hints: true, assignment };
  return oneFile(
    await labFiles(readLabParts(kit), { ...course, exercises }, choices),
  );
}

test('an exercise that is set again with a new starter keeps the work apart', async () => {
  const changed = `${kite.starter['Kite.ts']}export const added = 1;\n`;
  const [first, second] = [
    join(scratch(), 'a.html'),
    join(scratch(), 'b.html'),
  ];
  writeFileSync(first, await labWith());
  writeFileSync(second, await labWith({ 'Kite.ts': changed }));
  const page = await newPage(laptop);
  const open = (file) => page.goto(`${pathToFileURL(file)}#5`);

  await open(first);
  await paste(page, { 'Kite.ts': '// on the first' });
  await open(second);
  expect(await code(page)).toBe(changed);
  await press(page, 'See it, and what changed');
  expect(await page.innerText('#dialog ins')).toBe('export const added = 1;');
  await press(page, 'Use that work here');
  expect(await code(page)).toBe('// on the first');
  await paste(page, { 'Kite.ts': '// on the second' });
  const { name, buffer } = await handIn(page, 'Zoë');
  expect(name).toBe('hand-in-Monday-Zoë.zip');
  expect((await readHandIn(buffer)).assignment?.title).toBe('Monday');

  await open(first);
  expect(await code(page)).toBe('// on the first');
});

describe('in a course site’s frame', () => {
  let server, address;
  beforeAll(async () => {
    const lab = await labWith();
    server = createServer(({ url = '' }, response) => {
      const rights = decodeURIComponent(url.slice(1));
      const frame = `<iframe src="/lab#5" sandbox="${rights}" width="1300" height="700"></iframe>`;
      response.setHeader('Content-Type', 'text/html');
      response.end(url === '/lab' ? lab : frame);
    });
    await new Promise((done) => server.listen(0, '127.0.0.1', done));
    address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  });
  afterAll(() => server.close().closeAllConnections());

  async function framed(rights: string) {
    const page = await newPage(laptop);
    await page.goto(address + rights);
    return { page, frame: page.frameLocator('iframe') };
  }

  test('with no scripts, it says to download the file', async () => {
    const { frame } = await framed('');
    expect(await frame.locator('body').innerText()).toContain(
      'download this file, and open it',
    );
  });

  test.each(['allow-scripts', 'allow-scripts allow-same-origin'])(
    'with %s, it claims no download, and the work can be copied out',
    async (rights) => {
      const { page, frame } = await framed(rights);
      await frame.getByText('Download this file, and open it').waitFor();
      await frame.locator('.cm-content').fill('// in a frame');
      await frame.locator('#hand-in').click();
      await frame.getByLabel('Your full name').fill('Zoë');
      await page.keyboard.press('Enter');
      await frame
        .locator('#outcome.bad', { hasText: 'may have blocked' })
        .waitFor();
      const text = await frame.getByLabel('Your hand-in, as text').inputValue();

      const opened = await visit(await newPage(laptop));
      await opened.click('#load');
      await opened.getByText('I copied my hand-in as text').click();
      await opened.getByLabel('Paste it here').fill(text);
      await press(opened, 'Load this text');
      await press(opened, 'Load the ticked exercises');
      expect(await code(opened)).toBe('// in a frame');
    },
  );
});
