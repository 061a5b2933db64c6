import { FakeBrowser, FakeStorage, useStillClock } from '../support/storage';

useStillClock();
const files = (text: string) => ({ 'Kite.ts': text });
const saved = (text: string) => ({ files: files(text), changedAt: 1 });
const present = (work) => work.present('kite')?.files['Kite.ts'];
const earlier = (work) =>
  work.versions('kite').map(({ files }) => files['Kite.ts']);

test('the last key is kept by a tab that closes at once', async () => {
  const browser = new FakeBrowser();
  const work = await browser.openAs('Ann');
  for (const text of ['a', 'ab', 'abc']) work.edit('kite', files(text));
  expect(browser.database.items.size).toBe(0);

  const next = await browser.openAs('Ann');
  expect([present(next), earlier(next)]).toEqual(['abc', []]);
  await next.store.flush();
  expect(browser.local.length).toBe(0);
  expect(present(await browser.openAs('Ann'))).toBe('abc');
});

test('an entry is stored in the shape that later releases must read', async () => {
  const browser = new FakeBrowser();
  const data = { files: files('mine'), changedAt: 5 };
  for (const [key, value] of Object.entries({
    'index/name/a1': 'Ann',
    'a1/lab/work/kite/t-0': data,
  })) {
    const entry = { format: 1, key, time: 5, tab: 't', data: value };
    browser.database.items.set(`${key}@5-t`, entry);
  }
  expect(present(await browser.openAs('Ann'))).toBe('mine');
});

test('a tab that slept keeps what it types over, and both then agree', async () => {
  const browser = new FakeBrowser();
  const [a, b] = [await browser.openAs('Ann'), await browser.openAs('Ann')];
  a.edit('kite', files('from a'));
  b.edit('kite', files('from b'));
  for (const work of [a, b]) {
    await work.store.reload();
    expect([present(work), earlier(work)]).toEqual(['from b', ['from a']]);
  }
});

test('a clock that is set back does not bring old text to the front', async () => {
  const browser = new FakeBrowser();
  (await browser.openAs('Ann')).edit('kite', files('old'));
  browser.clock -= 1e9;
  (await browser.openAs('Ann')).edit('kite', files('new'));
  expect(present(await browser.openAs('Ann'))).toBe('new');
});

test('each pass is kept, but typing on at a passed answer is one pass', async () => {
  const work = await new FakeBrowser().openAs('Ann');
  for (const text of ['one', 'one // why', 'two', 'one // why']) {
    work.edit('kite', files(text));
    work.keepPassed('kite', files(text));
  }
  expect(earlier(work)).toEqual(['two', 'one // why']);
});

test('when all is full the page says so, and saves when there is room', async () => {
  const browser = new FakeBrowser();
  const work = await browser.openAs('Ann');
  const { store } = work;
  work.edit('kite', files('old'));
  await store.flush();
  [browser.local.room, browser.database.isFull] = [0, true];
  work.replace('kite', saved('new'));
  await store.flush();
  expect([store.problem, store.isWorkAtRisk]).toEqual(['full', true]);
  expect(present(await browser.openAs('Ann'))).toBe('old');

  browser.database.isFull = false;
  await store.flush();
  expect([store.problem, store.isWorkAtRisk]).toEqual([undefined, false]);
  expect(present(await browser.openAs('Ann'))).toBe('new');
});

test.each([
  [{ format: 2 }, /newer version/],
  [
    { format: 1, key: 'id-0/lab/work/kite/x', time: 9, tab: '', data: 7 },
    /damaged/,
  ],
])('%j is reported, and left as it is', async (stored, words) => {
  const browser = new FakeBrowser();
  browser.database.items.set('id-0/lab/work/kite/x@9-', stored);
  const work = await browser.openAs('Ann');
  work.edit('kite', files('new'));
  await work.store.flush();
  expect([...work.store.unreadable].join()).toMatch(words);
  expect([...browser.database.items.values()]).toContain(stored);
  expect(present(await browser.openAs('Ann'))).toBe('new');
});

describe('who is there', () => {
  test('is asked of a new visit, but not of a reload or an empty browser', async () => {
    const [browser, tab] = [new FakeBrowser(), new FakeStorage()];
    const { work } = await browser.open('lab', tab);
    work!.edit('kite', files('mine'));
    expect((await browser.open()).work).toBeUndefined();
    expect(present((await browser.open('lab', tab)).work)).toBe('mine');
    // The next student opens the lab in the same tab, after the break.
    browser.clock += 5 * 60 * 1000;
    expect((await browser.open('lab', tab)).work).toBeUndefined();
  });

  test('is not asked after somebody who only read, whose place survives a reload', async () => {
    const [browser, tab] = [new FakeBrowser(), new FakeStorage()];
    (await browser.open('tutorial', tab)).work!.setNote('place', 3);
    expect((await browser.open('tutorial', tab)).work!.note('place')).toBe(3);
    const next = await browser.open();
    expect([next.authors(), next.work?.name]).toEqual([[], '']);
  });

  test('is asked after a long pause, even by a reload, if there is work to protect', async () => {
    const [browser, tab] = [new FakeBrowser(), new FakeStorage()];
    const session = await browser.open('lab', tab);
    const isAskedAfter = (minutes: number) => {
      session.touch();
      browser.clock += minutes * 60_000;
      return session.isUnattended;
    };
    expect(isAskedAfter(60)).toBe(false);
    session.work!.edit('kite', files('mine'));
    expect([9, 9, 11].map(isAskedAfter)).toEqual([false, false, true]);
    session.rememberVisit();
    expect((await browser.open('lab', tab)).work).toBeUndefined();
  });

  test('is asked of an idle tab, once another has begun', async () => {
    const browser = new FakeBrowser();
    const [a, b] = [await browser.open(), await browser.open()];
    a.work!.edit('kite', files('mine'));
    await Promise.all([a.store.reload(), b.store.reload()]);
    expect([present(a.work), b.work]).toEqual(['mine', undefined]);
  });
});

test('removing a student leaves nothing of theirs, even in a tab that slept', async () => {
  const browser = new FakeBrowser();
  const asleep = await browser.openAs('Ann');
  asleep.edit('kite', files('by Ann'));
  (await browser.openAs('Ann', 'tutorial')).edit('project', files('by Ann'));
  (await browser.openAs('Ben')).edit('kite', files('by Ben'));

  await (await browser.open()).remove(asleep.authorId);
  expect(browser.dump).not.toContain('Ann');
  await asleep.store.flush();
  await asleep.store.reload();
  await asleep.store.flush();
  expect(browser.dump).not.toContain('Ann');
  expect(present(await browser.openAs('Ben'))).toBe('by Ben');
});
