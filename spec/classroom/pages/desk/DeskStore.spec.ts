import fc from 'fast-check';
import { NewerFormat } from '../../../../src/classroom/coursework/stored';
import type { About } from '../../../../src/classroom/grading/marking/Decision';
import { valuesOf } from '../../../../src/classroom/grading/marking/Marking';
import {
  addClass,
  markingOf,
} from '../../../../src/classroom/pages/desk/model/classes';
import {
  emptyDesk,
  put,
} from '../../../../src/classroom/pages/desk/model/DeskData';
import { add, canvasUpload, lab1, MemoryStore, openTab } from './support/desk';

const passphrase = 'correct horse';
const about: About = ['comment', 'Canvas/11'];
let memory: MemoryStore;
beforeEach(() => {
  memory = new MemoryStore();
});

async function withClass(isFromDisk = false) {
  const store = await openTab(memory, isFromDisk);
  await add(store, [await canvasUpload('Zoë Adams', 11, lab1)]);
  const [id] = Object.keys(store.data.assignments);
  return { store, id };
}

test('what is stored opens as it was', async () => {
  const { store, id } = await withClass();
  store.decide(id, [{ about, value: 'Good.' }]);
  expect(store.hasUnstored).toBe(true);
  await store.sync();
  expect(store.hasUnstored).toBe(false);
  expect((await openTab(memory)).data).toEqual(store.data);
});

test('with no room, nothing of a change is stored, and all of it is later', async () => {
  const { store } = await withClass();
  const before = store.data;
  memory.isFull = true;
  await add(store, [await canvasUpload('Ben Ode', 12, lab1)]);
  expect(store.failure).toMatchObject({ name: 'QuotaExceededError' });
  expect(Object.keys(store.data.work)).toHaveLength(2);
  expect((await openTab(memory)).data).toEqual(before);

  memory.isFull = false;
  await store.sync();
  expect(store.failure).toBeUndefined();
  expect((await openTab(memory)).data).toEqual(store.data);
});

test('a removed class leaves nothing behind, and Undo brings all of it back', async () => {
  const { store, id } = await withClass();
  store.decide(id, [{ about, value: 'Good.' }]);
  await store.sync();
  expect(await store.database.writeCache(id, 'verdicts')).toBe(true);
  const before = store.data;
  store.change(put('classes', '11b'), 'Removed.');
  await store.sync();
  expect(await store.database.writeCache(id, 'verdicts')).toBe(false);
  expect([store.data, await memory.keys()]).toEqual([emptyDesk, ['index']]);
  store.undo();
  await store.sync();
  expect((await openTab(memory)).data).toEqual(before);
});

test('Undo ends with the next change, in this tab or another', async () => {
  const { store, id } = await withClass();
  expect(store.undoable?.text).toBe('Added.');
  const other = await openTab(memory);
  other.decide(id, [{ about, value: 'Good.' }]);
  await other.sync();
  await store.sync();
  expect(store.undoable).toBeUndefined();
});

test('two tabs that decide one thing at once both keep their say', async () => {
  const { store, id } = await withClass();
  const other = await openTab(memory);
  store.decide(id, [{ about, value: 'Mine.' }]);
  other.decide(id, [{ about, value: 'Yours.' }]);
  await Promise.all([store.sync(), other.sync()]);
  const { data } = await openTab(memory);
  expect(valuesOf(markingOf(data, id).on(about))).toEqual(['Mine.', 'Yours.']);
});

test('three tabs lose no change, however their writes fall together', async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(12)), { maxLength: 12 });
  const property = fc.asyncProperty(steps, async (all) => {
    const shared = new MemoryStore();
    const tabs = await Promise.all([0, 1, 2].map(() => openTab(shared)));
    for (const [at, [tab, ticks]] of all.entries()) {
      tabs[tab].change(addClass(`c${at}`, 'A class'));
      for (let tick = 0; tick < ticks; tick++) await undefined;
    }
    await Promise.all(tabs.map((tab) => tab.sync()));
    const { data } = await openTab(shared);
    expect(Object.keys(data.classes)).toHaveLength(all.length);
    expect(await shared.keys()).toHaveLength(all.length && all.length + 1);
  });
  await fc.assert(property, { seed: 23, numRuns: 100 });
});

test('what a newer desk stored is not written over', async () => {
  memory.entries.set('index', { format: 3 });
  const { store } = await withClass();
  expect(store.failure).toBeInstanceOf(NewerFormat);
  expect([...memory.entries]).toEqual([['index', { format: 3 }]]);
});

describe('from disk', () => {
  test('nothing is stored without a passphrase, and nothing in the open with one', async () => {
    const { store, id } = await withClass(true);
    store.decline();
    expect(await store.database.writeCache(id, 'Adams')).toBe(false);
    expect([store.hasUnstored, await memory.keys()]).toEqual([true, []]);
    await expect(store.usePassphrase('short')).rejects.toThrow('8 characters');

    await store.usePassphrase(passphrase);
    await store.database.writeCache(id, 'Adams');
    expect(store.hasUnstored).toBe(false);
    expect(memory.text()).not.toMatch(/Adams|Kite|Lab 1|11B|horse/);
    expect(await store.database.readCache(id)).toBe('Adams');
  });

  test('work that is done while it is locked joins what is there', async () => {
    const { store } = await withClass(true);
    await store.usePassphrase(passphrase);
    const later = await openTab(memory, true);
    expect([later.database.access, later.data]).toEqual(['locked', emptyDesk]);
    later.change(addClass('12a', '12A'));
    await expect(later.usePassphrase('wrong horse')).rejects.toThrow(
      'not the passphrase',
    );
    await later.usePassphrase(passphrase);
    await store.sync();
    expect(Object.keys(store.data.classes).sort()).toEqual(['11b', '12a']);
  });

  test('a forgotten passphrase can be given up, with all that it locked', async () => {
    await (await withClass(true)).store.usePassphrase(passphrase);
    const later = await openTab(memory, true);
    await later.erase();
    expect([later.database.access, await memory.keys()]).toEqual([
      'needsPassphrase',
      [],
    ]);
  });
});
