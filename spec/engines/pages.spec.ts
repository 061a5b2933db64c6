import { readHandIn } from '../../src/classroom/coursework/handIn';
import { onDisk } from '../browser/support/browser';
import { exercise } from '../classroom/checker/support/course';
import { firefox, holds, webKit } from './engines';
import type { Tab } from './engines';

describe.each([
  ['Firefox', firefox],
  ['WebKit', webKit],
])('from disk in %s', (_, start) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = await start();
  });
  afterAll(() => tab?.close());

  const until = (expression) => holds(tab, expression);
  const find = (selector) =>
    `document.querySelector(${JSON.stringify(selector)})`;
  const click = (selector) => until(`(${find(selector)}.click(), true)`);

  const press = (label) =>
    until(`([...document.querySelectorAll('button')]
      .find((each) => each.innerText === '${label}').click(), true)`);
  const shownCode = () =>
    until(`String(${find('.cm-content')}.cmTile.root.view.state.doc)`);

  async function paste(text: string) {
    await until(`!!${find('.cm-content')}`);
    await tab.evaluate(`((view) => view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: ${JSON.stringify(text)} },
    }))(${find('.cm-content')}.cmTile.root.view)`);
  }

  async function giveName(name: string) {
    await until(`(${find('.name-form input')}.focus(), true)`);
    await tab.type(`${name}\n`);
  }

  /** The bytes that the page offers as a download, after this action. */
  async function saved(action) {
    await tab.evaluate(`(() => {
      const blobs = {}, create = URL.createObjectURL;
      URL.createObjectURL = (blob, href = create(blob)) => (blobs[href] = blob, href);
      HTMLAnchorElement.prototype.click = async function () {
        window.savedBytes = [...new Uint8Array(await blobs[this.href].arrayBuffer())];
      };
    })()`);
    await action();
    return new Uint8Array((await until('window.savedBytes')) as number[]);
  }

  test('the game is played, and inspected', async () => {
    await tab.open(`${onDisk('index.html')}?seed=3`);
    await until('document.hasFocus()');
    await tab.type('\na ');
    await until('game.score > 30');
    await tab.type('i');
    await until(`!${find('#inspector')}.hidden`);
    await tab.type('a');
    await until(`${find('#inspector')}.textContent.includes('src/pieces/')`);
  });

  test('the lab gives a verdict, and saves a hand-in', async () => {
    const { id, solution } = exercise(5);
    await tab.open(`${onDisk('lab/index.html')}#5`);
    await paste(solution['Kite.ts']);
    await until(`!!${find('#verdict[data-status=passed]')}`);
    const zip = await saved(async () => {
      await click('#hand-in');
      await giveName('Li');
    });
    const { name, exercises } = await readHandIn(zip);
    expect([name, exercises[id].files]).toEqual(['Li', solution]);
  });

  test('two students’ work is kept apart, to the last key', async () => {
    const changeStudent = async () => {
      await click('#student');
      await press('Change student');
    };
    let visits = 0;
    const reopen = () => tab.open(`${onDisk('lab/index.html')}?${visits++}#5`);
    await reopen();
    await changeStudent();
    for (const name of ['Lina', 'Li Na']) {
      await giveName(name);
      await paste(`// by ${name}`);
      await tab.evaluate(`${find('.cm-content')}.focus()`);
      await tab.type('x');
      await reopen();
      expect(await shownCode()).toBe(`x// by ${name}`);
      await changeStudent();
    }
    // Only the database has it now.
    await until(`!Object.keys(localStorage).join().includes('journal')`);
    await reopen();
    await press('Go on as Lina');
    expect(await shownCode()).toBe('x// by Lina');
    await click('#tab-try');
    await until(`document.activeElement.tagName === 'IFRAME'`);
    expect(await tab.evaluate(`${find('#notices')}.innerText`)).toBe('');
  });

  test("a step of the tutorial is made, and the reader's code goes on", async () => {
    await tab.open(onDisk('tutorial/step-2.html'));
    await until(
      `(${find('.authors button')}?.click(), !!${find('.cm-content')})`,
    );
    await until(`(${find('.edit:not(.made) .make')}?.click(),
      !!${find('#verdict[data-status=passed][data-busy=false]')})`);
    await click('#run');
    await until(`!!${find('#stage iframe')}`);
    await tab.open(onDisk('tutorial/step-3.html'));
    await until(`${find('#files')}.textContent.includes('Square.ts')`);
  });
});
