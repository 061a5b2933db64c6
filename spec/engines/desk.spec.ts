import { onDisk } from '../browser/support/browser';
import { firefox, holds, webKit } from './engines';

const firstKite = '.sheet tbody tr:first-child a[href$="05-leading-squares"]';

test.each([
  ['Firefox', firefox],
  ['WebKit', webKit],
])(
  'from disk in %s, the desk marks a class and keeps a mark, encrypted',
  async (_, start) => {
    const tab = await start();
    const until = (expression) => holds(tab, expression);
    const shows = (text) =>
      until(`document.body.innerText.includes('${text}')`);
    const click = (selector, text = '') =>
      until(`([...document.querySelectorAll('${selector}')]
      .find((each) => each.innerText.includes('${text}')).click(), true)`);
    const fillPassphrases = () =>
      until(`[...document.querySelectorAll('[type=password]')].map((box) => {
        box.value = 'correct horse';
        box.dispatchEvent(new Event('input'));
      }).length > 0`);
    try {
      await tab.open(onDisk('teach/index.html'));
      await click('button', 'Try a sample class');
      await shows('11 of 12 students graded');
      await click('button', 'Choose a passphrase');
      await fillPassphrases();
      await click('button', 'Keep my work');
      await until(`!document.querySelector('dialog')`);
      await click(firstKite);
      await shows('0.75 of 1');
      await tab.type('0.4');
      await shows('0.4 of 1');
      await click('button', 'Play it');
      await until(`document.activeElement.tagName === 'IFRAME'`);

      await tab.open(`${onDisk('teach/index.html')}?again`);
      await shows('Your classes are locked');
      await fillPassphrases();
      await click('button', 'Unlock');
      await click('a', 'Inheritance lab');
      await click(firstKite, '0.4');
      expect(
        await tab.evaluate(`document.querySelector('#notices').innerText`),
      ).toBe('');
    } finally {
      await tab.close();
    }
  },
  240_000,
);
