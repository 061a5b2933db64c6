// Whatever tabs and students do, and whichever writes fail, no saved text is
// lost or given to another author.
import fc from 'fast-check';
import { journalPrefix } from '../../../../../src/classroom/pages/shared/storage/Store';
import { FakeBrowser, useStillClock } from '../support/storage';

useStillClock();
const students = ['Lina', 'Li Na', 'Hà'];
const items = ['kite', 'slash'];

const action = fc.record({
  kind: fc.constantFrom(
    ...['type', 'type', 'type', 'load', 'reset', 'pass', 'student'],
    ...['close', 'focus', 'events', 'flush', 'journal', 'database', 'clock'],
  ),
  tab: fc.nat(2),
  student: fc.constantFrom(...students),
  item: fc.constantFrom(...items),
});

/** A text is a list of words. Typing adds one, so none should ever be lost. */
const wordsIn = (saved) => saved?.files['a.ts'].match(/\[.*?\]/g) ?? [];

async function run(actions) {
  const browser = new FakeBrowser();
  const sit = async (session, student) => {
    await session.choose(`id-${students.indexOf(student)}`, student);
    return { session, student, unsaved: [] as string[] };
  };
  const tabs = await Promise.all(
    [0, 0, 1].map(async (at) => sit(await browser.open(), students[at])),
  );
  const saved = new Set<string>();

  for (const [number, { kind, tab: at, student, item }] of actions.entries()) {
    const tab = tabs[at];
    const { work, store } = tab.session;
    const word = `[${tab.student}/${item}/${number}]`;
    const files = { 'a.ts': (work.present(item)?.files['a.ts'] ?? '') + word };
    const changedAt = browser.clock;

    if (kind === 'type') work.edit(item, files);
    if (kind === 'load')
      work.replace(item, { files: { 'a.ts': word }, changedAt });
    if (kind === 'type' || kind === 'load') {
      tab.unsaved.push(word);
      expect(wordsIn(work.present(item))).toContain(word);
    }
    if (kind === 'reset')
      work.replace(item, { files: { 'a.ts': '' }, changedAt });
    if (kind === 'pass' && work.present(item)) {
      work.keepPassed(item, work.present(item).files);
    }
    if (kind === 'student') {
      tabs[at] = { ...(await sit(tab.session, student)), unsaved: tab.unsaved };
    }
    if (kind === 'close') tabs[at] = await sit(await browser.open(), student);
    if (kind === 'focus') await store.reload();
    if (kind === 'events') {
      for (const [key, text] of [...browser.local.items].reverse()) {
        if (key.startsWith(journalPrefix)) store.receive(text);
      }
    }
    if (kind === 'flush') await store.flush();
    if (kind === 'journal') browser.local.room = browser.local.room ? 0 : 5e6;
    if (kind === 'database') browser.database.isFull = !browser.database.isFull;
    if (kind === 'clock') browser.clock -= 50;

    for (const { session, unsaved } of tabs) {
      if (session.store.isWorkAtRisk) continue;
      for (const each of unsaved.splice(0)) saved.add(each);
    }
    await expectStored(browser, saved);
  }

  browser.database.isFull = false;
  for (const { session } of tabs) await session.store.flush();
  for (const { session } of tabs) {
    await session.store.reload();
    const fresh = await (await browser.open()).workOf(session.work.authorId);
    for (const item of items) {
      expect(session.work.present(item)).toEqual(fresh.present(item));
      expect(session.work.versions(item)).toEqual(fresh.versions(item));
    }
  }
}

/** As a new tab would find it, were every other tab to close now. */
async function expectStored(browser: FakeBrowser, saved: Set<string>) {
  const copy = new FakeBrowser();
  browser.local.items.forEach((text, key) => copy.local.items.set(key, text));
  browser.database.items.forEach((it, id) => copy.database.items.set(id, it));
  const session = await copy.open();
  const [found, strays] = [new Set<string>(), [] as string[]];
  for (const [at, student] of students.entries()) {
    const work = await session.workOf(`id-${at}`);
    for (const item of items) {
      const words = [work.present(item), ...work.versions(item)].flatMap(
        wordsIn,
      );
      words.forEach((word) => found.add(word));
      strays.push(
        ...words.filter((it) => !it.startsWith(`[${student}/${item}/`)),
      );
    }
  }
  const lost = [...saved].filter((word) => !found.has(word));
  expect({ lost, strays }).toEqual({ lost: [], strays: [] });
}

test('no saved text is lost or given to another author, and tabs agree', async () => {
  const actions = fc.array(action, {
    minLength: 5,
    maxLength: 50,
    size: 'max',
  });
  await fc.assert(fc.asyncProperty(actions, run), { seed: 24, numRuns: 150 });
});
