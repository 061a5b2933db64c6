import fc from 'fast-check';
import {
  StudentWork,
  openNotebook,
} from '../../../../../src/classroom/pages/shared/storage/StudentWork';
import { FakeStorage, openTab } from '../support/storage';

const id = '05-leading-squares';
const key = `falling-classes.lab.work.${id}`;
const type = (tab: StudentWork, text: string) => tab.edit(id, { 'A.ts': text });
const shown = (tab: StudentWork) => tab.work.get(id)?.files['A.ts'];
const earlier = (tab: StudentWork) =>
  tab.versions(id).map(({ files }) => files['A.ts']);

let storage: FakeStorage;
beforeEach(() => {
  storage = new FakeStorage();
});

describe('format 1', () => {
  const saved = {
    [key]: '{"version":1,"data":{"files":{"A.ts":"new"},"changedAt":7}}',
    [`falling-classes.lab.earlier.${id}.6-abc`]:
      '{"version":1,"data":{"files":{"A.ts":"old"},"changedAt":5,"keptAt":6,"reason":"Before a reset"}}',
    [`falling-classes.lab.hints.${id}`]: '{"version":1,"data":2}',
    'falling-classes.lab.name': '{"version":1,"data":"Zoë"}',
  };

  test('opens, as it must in every release', () => {
    Object.entries(saved).forEach(([key, text]) => storage.setItem(key, text));
    const tab = openTab(storage);
    expect([shown(tab), earlier(tab)]).toEqual(['new', ['old']]);
    expect([tab.hintsShown(id), tab.name]).toEqual([2, 'Zoë']);
  });

  test('is what gets written', () => {
    openTab(storage).edit(id, { 'A.ts': 'new' }, 7);
    expect([...storage.items]).toEqual([[key, saved[key]]]);
  });
});

test('typing keeps no versions, and the same text is kept only once', () => {
  const tab = openTab(storage);
  for (const text of ['a', 'ab']) type(tab, text);
  tab.keepPresent(id, 'once');
  tab.keepPresent(id, 'twice');
  type(tab, 'abc');
  tab.keepPresent(id, 'later');
  expect(earlier(openTab(storage))).toEqual(['abc', 'ab']);
});

describe('two tabs', () => {
  test('one follows the other, and keeps what it wrote itself', () => {
    const [a, b] = [openTab(storage), openTab(storage)];
    type(a, 'from a');
    expect(b.catchUp()).toEqual([id]);
    for (const text of ['b', 'from b']) {
      type(b, text);
      a.catchUp();
    }
    expect([shown(a), earlier(a)]).toEqual(['from b', ['from a']]);
  });

  test('one that heard nothing keeps what it writes over', () => {
    const [a, b] = [openTab(storage), openTab(storage)];
    type(a, 'from a');
    type(b, 'from b');
    const later = openTab(storage);
    expect([shown(later), earlier(later)]).toEqual(['from b', ['from a']]);
  });

  test('in any order, only a tab’s own typing replaces its text', () => {
    const step = fc.tuple(fc.nat(2), fc.boolean());
    const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      storage.clear();
      const tabs = [0, 1, 2].map(() => openTab(storage));
      const last = new Map<number, string>();
      steps.forEach(([tab, types], index) => {
        if (!types) return void tabs[tab].catchUp();
        type(tabs[tab], `text ${index}`);
        last.set(tab, `text ${index}`);
      });
      tabs.forEach((tab) => tab.catchUp());
      const later = openTab(storage);
      expect([shown(later), ...earlier(later)]).toEqual(
        expect.arrayContaining([...last.values()]),
      );
      expect(tabs.map(shown)).toEqual(tabs.map(() => shown(later)));
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
  });

  test('clearing in one leaves no copy in the other, and spares the game', () => {
    storage.setItem('falling-classes.scores', 'not ours');
    const [a, b] = [openTab(storage), openTab(storage)];
    a.name = 'Zoë';
    a.showHint(id);
    type(a, 'from a');
    type(b, 'from b');
    a.clear();
    expect(b.catchUp()).toEqual([id]);
    expect(shown(b)).toBeUndefined();
    expect([...storage.items.keys()]).toEqual([
      'falling-classes.scores',
      'falling-classes.lab.cleared',
    ]);
  });
});

test('work that something else wipes is saved again by the open tab', () => {
  openTab(storage).clear();
  const tab = openTab(storage);
  type(tab, 'typed');
  for (const wipe of [() => storage.removeItem(key), () => storage.clear()]) {
    wipe();
    expect(tab.catchUp()).toEqual([]);
    expect(shown(openTab(storage))).toBe('typed');
  }
});

describe('what cannot be read', () => {
  test.each([
    ['damaged', '{"version":1,"data":{"fil'],
    ['damaged', ''],
    ['damaged', 'null'],
    ['damaged', '{"version":1,"data":{"files":{"A.ts":5},"changedAt":7}}'],
    ['damaged', '{"version":1,"data":{"files":{"../A.ts":""},"changedAt":7}}'],
    ['damaged', '{"version":1,"data":{"files":{},"changedAt":1e99}}'],
    ['newer', '{"version":2,"data":"anything"}'],
  ])('is called %s and left alone: %s', (problem, text) => {
    storage.setItem(key, text);
    const tab = openTab(storage);
    type(tab, 'typed');
    tab.edit('16-your-own-piece', { 'B.ts': 'other' });
    expect([...tab.shelf.unreadable.values()]).toEqual([problem]);
    expect([shown(tab), tab.hasUnsavedWork]).toEqual(['typed', true]);
    expect(storage.getItem(key)).toBe(text);
    expect(openTab(storage).work.has('16-your-own-piece')).toBe(true);
  });

  test('may arrive while the page is open', () => {
    const tab = openTab(storage);
    type(tab, 'typed');
    storage.setItem(key, '{"version":2}');
    expect(tab.catchUp()).toEqual([]);
    expect([shown(tab), tab.hasUnsavedWork]).toEqual(['typed', true]);
    expect(storage.getItem(key)).toBe('{"version":2}');
  });

  test('can be set aside if it is damaged, and then saving goes on', () => {
    storage.setItem(key, 'rubble');
    const tab = openTab(storage);
    type(tab, 'typed');
    tab.shelf.setDamageAside();
    expect([...storage.items.values()]).toContain('rubble');
    const later = openTab(storage);
    expect([shown(later), later.shelf.unreadable.size]).toEqual(['typed', 0]);
  });
});

test('full storage keeps the old work until its copy fits too', () => {
  const tab = openTab(storage);
  type(tab, 'a long evening of work');
  storage.room = storage.used;
  tab.keepPresent(id, 'Before a reset');
  type(tab, 'short');
  expect([tab.shelf.trouble, tab.hasUnsavedWork]).toEqual(['full', true]);
  expect(earlier(tab)).toEqual(['a long evening of work']);
  expect(shown(openTab(storage))).toBe('a long evening of work');

  storage.room = Infinity;
  type(tab, 'short!');
  expect([tab.shelf.trouble, tab.hasUnsavedWork]).toEqual([undefined, false]);
  const later = openTab(storage);
  expect([shown(later), earlier(later)]).toEqual([
    'short!',
    ['a long evening of work'],
  ]);
});

test('with storage refused, everything lasts for the visit', () => {
  const tab = openNotebook('lab', undefined, () => {
    throw new DOMException('Denied', 'SecurityError');
  });
  expect(tab.shelf.trouble).toBe('refused');
  type(tab, 'first');
  tab.keepPresent(id, 'Before a reset');
  type(tab, 'second');
  tab.showHint(id);
  expect(tab.catchUp()).toEqual([]);
  expect([shown(tab), earlier(tab), tab.hintsShown(id)]).toEqual([
    'second',
    ['first'],
    1,
  ]);
});

test('each pass is kept, but typing on at a passed answer is one pass', () => {
  const tab = openTab(storage);
  for (const text of ['a', 'a b', 'a, and b', 'c', 'a, and b']) {
    tab.keepPassed(id, { 'A.ts': text });
  }
  expect(earlier(tab)).toEqual(['c', 'a, and b']);
});

describe('another student', () => {
  function annsTab() {
    const tab = openTab(storage);
    tab.name = 'Ann Léa';
    type(tab, 'old');
    tab.keepPresent(id, 'Before a reset');
    type(tab, 'by Ann');
    tab.showHint(id);
    return tab;
  }
  const all = (tab: StudentWork) => [
    shown(tab),
    earlier(tab),
    tab.hintsShown(id),
  ];

  test('starts with nothing, and the first gets all back, even after a clear', () => {
    const tab = annsTab();
    tab.changeStudent('Ben');
    expect([tab.name, ...all(tab)]).toEqual(['Ben', undefined, [], 0]);
    type(tab, 'by Ben');
    tab.clear();
    openTab(storage).changeStudent('ann lea');
    const later = openTab(storage);
    expect(all(later)).toEqual(['by Ann', ['old'], 1]);
    expect(later.setAside()).toEqual([]);
  });

  test('gets none of the first one’s work from a tab that was left open', () => {
    const left = annsTab();
    const tab = openTab(storage);
    tab.changeStudent('Ben');
    type(tab, 'by Ben');
    left.catchUp();
    expect(all(left)).toEqual(['by Ben', [], 0]);
  });

  test('changes nothing if there is no room to set the work aside', () => {
    const tab = annsTab();
    const before = [...storage.items];
    storage.room = storage.used + 50;
    expect(tab.changeStudent('Ben')).toBe(false);
    expect([shown(tab), [...storage.items]]).toEqual(['by Ann', before]);
  });
});
