import { Sandbox } from '../../src/classroom/cli/sandbox/Sandbox';
import { course, kit, solvable } from '../classroom/checker/support/course';
import { useBrowser } from './support/browser';
import { choose, laptop, paste, status, visit } from './support/lab';

const newPage = useBrowser();
const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

/** Overhears each verdict, whole, on its way from the worker to the page. */
const listener = `
  window.verdicts = {};
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data: { result } }) => {
        if (result?.checks) verdicts[result.id] = result;
      });
    }
  };`;

// One test, because each new page must start the compiler again.
test('a wrong answer and the solution of each exercise get the command’s verdict', async () => {
  const page = await newPage(laptop);
  await page.addInitScript(listener);
  await visit(page);
  for (const { id, answers } of solvable) {
    const { solution, wrong } = answers!;
    await choose(page, id);
    for (const { name, files } of [
      ...wrong.slice(0, 1),
      { name: 'the solution', files: solution },
    ]) {
      await paste(page, files);
      await page.keyboard.press('ControlOrMeta+s');
      const expected = await sandbox.check(id, files);
      const shown = await status(page);
      const verdict = await page.evaluate(`verdicts['${id}']`);
      expect({ name, shown, verdict }).toEqual({
        name,
        shown: expected.status,
        verdict: expected,
      });
    }
  }
  const all = solvable.length;
  expect(await page.innerText('#list')).toBe(
    `${solvable.length} of ${all} passed`,
  );
}, 600_000);
