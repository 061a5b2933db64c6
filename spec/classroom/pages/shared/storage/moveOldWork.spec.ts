import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readHandIn } from '../../../../../src/classroom/coursework/handIn';
import { oldTestOf } from '../../../../../src/classroom/coursework/papers/Paper';
import { SavedAnswers } from '../../../../../src/classroom/pages/lab/SavedAnswers';
import { testArea } from '../../../../../src/classroom/pages/shared/storage/areas';
import { storedContent } from '../../../../../src/classroom/pages/shared/storage/storedContent';
import { Project } from '../../../../../src/classroom/pages/tutorial/Project';
import { readTutorial } from '../../../../../src/classroom/build/tutorial/source';
import { exercise } from '../../../checker/support/course';
import { FakeBrowser, useStillClock } from '../support/storage';

useStillClock();
const bytesOf = (path: string) =>
  readFileSync(join(__dirname, '../../../../released', path));
const [first, lab, tutorial, paper] = [
  '1.0.0/localStorage.json',
  '9870106/lab-storage.json',
  '9870106/tutorial-storage.json.gz',
  '9870106/test-storage.json',
].map((path): Record<string, string> =>
  JSON.parse(
    String(path.endsWith('.gz') ? gunzipSync(bytesOf(path)) : bytesOf(path)),
  ),
);

function browserWith(...dumps: Record<string, string>[]) {
  const browser = new FakeBrowser();
  for (const [key, text] of dumps.flatMap(Object.entries)) {
    browser.local.items.set(key, text);
  }
  return browser;
}

const namesIn = async (browser: FakeBrowser) =>
  (await browser.open())
    .authors()
    .map(({ name }) => name)
    .sort();
const old = (data: unknown) => JSON.stringify({ version: 1, data });

test.each([
  ['1.0.0', first],
  ['9870106', lab],
])(
  'every answer and version that %s stored in the lab opens',
  async (_, dump) => {
    const work = await browserWith(dump).openAs('Zoë Adams');
    const answers = new SavedAnswers(work);
    const stored = Object.entries(dump).filter(([key]) =>
      /\.(work|earlier)\.\d/.test(key),
    );
    expect(stored.length).toBeGreaterThan(10);
    for (const [key, text] of stored) {
      const [, , kind, id] = key.split('.');
      const { data } = JSON.parse(text);
      if (kind === 'earlier') expect(work.versions(id)).toContainEqual(data);
      else if (id.includes('practice')) expect(work.present(id)).toEqual(data);
      else expect(answers.of(exercise(parseInt(id)))).toEqual(data);
    }
    expect(work.store.unreadable.size).toBe(0);
  },
);

test('one name is one author, and work that was set aside is its own', async () => {
  const browser = browserWith(lab, tutorial, paper);
  expect(await namesIn(browser)).toEqual([
    'Ada Apple',
    'Ben Okafor',
    'Zoë Adams',
  ]);
  const bens = new SavedAnswers(await browser.openAs('Ben Okafor'));
  expect(bens.files(exercise(5))).toEqual({ 'Kite.ts': '// Ben was here.\n' });
  const zoes = new SavedAnswers(await browser.openAs('Zoë Adams'));
  expect([zoes, bens].map((it) => it.hintsShown(exercise(6)))).toEqual([2, 0]);
});

test('the tutorial keeps its ticks, and each version its step', async () => {
  const browser = browserWith(tutorial);
  const open = async (name) =>
    new Project(readTutorial().steps, await browser.openAs(name, 'tutorial'));
  const project = await open('Zoë Adams');
  expect(project.progress).toMatchObject({ step: 5, done: [1, 2, 4] });
  expect(project.files['src/main.ts']).toContain('// Half way through step 5.');
  const { files } = project
    .versions()
    .find(({ reason }) => /starting/.test(reason!))!;
  project.replace(files, 'Before');
  expect(project.files['src/main.ts']).toContain('// My first try.');
  expect(project.progress).toMatchObject({ step: 3, unplacedListings: 7 });
  expect(JSON.stringify((await open('Ben Okafor')).files)).toContain(
    'Ben was here',
  );
});

test('a test’s paper opens on that test’s page', async () => {
  const test = oldTestOf('Maple');
  const browser = browserWith(paper);
  await browser.open();
  const session = await browser.open(testArea(test), undefined, test);
  const [ada, another] = session.authors();
  expect([ada.name, another]).toEqual(['Ada Apple', undefined]);
  const content = storedContent(await session.choose(ada.id));
  const { exercises } = await readHandIn(bytesOf('9870106/paper/hand-in.zip'));
  expect(content.paper).toEqual({ ...test, name: 'Ada Apple' });
  expect(Object.keys(content.exercises)).toHaveLength(5);
  expect(exercises).toMatchObject(content.exercises);
});

test('an old page goes on working, and what it then stores moves too', async () => {
  const browser = browserWith(lab);
  const work = await browser.openAs('Zoë Adams');
  work.rename('Zoë Brown');
  new SavedAnswers(work).edit(exercise(2), { 'StiffL.ts': '// on a new page' });
  expect(Object.fromEntries(browser.local.items)).toMatchObject(lab);

  const files = { 'Kite.ts': '// on an old page' };
  const key = `falling-classes.lab.work.${exercise(5).id}`;
  browser.local.items.set(key, old({ files, changedAt: browser.clock }));
  expect(await namesIn(browser)).toEqual(['Ben Okafor', 'Zoë Brown']);
  const answers = new SavedAnswers(await browser.openAs('Zoë Brown'));
  expect(answers.files(exercise(5))).toEqual(files);
  expect(answers.files(exercise(2))['StiffL.ts']).toBe('// on a new page');
});

test('a student who is removed does not come back from the old keys', async () => {
  const browser = browserWith(lab, tutorial);
  const { authorId } = await browser.openAs('Ben Okafor');
  await (await browser.open()).remove(authorId);
  expect(await namesIn(browser)).toEqual(['Zoë Adams']);
  expect(browser.dump).not.toContain('Ben');
});

test('a full localStorage is emptied only once its work is safe', async () => {
  const aside = (name: string) => {
    const files = { 'src/main.ts': name.padEnd(820_000) };
    const entries = { name, 'work.project': { files, changedAt: 5 } };
    return [
      `falling-classes.tutorial.aside.${name}`,
      old({ keptAt: 9, entries }),
    ];
  };
  const browser = browserWith(Object.fromEntries([...'ABCDEF'].map(aside)));
  const asides = () =>
    [...browser.local.items.keys()].filter((key) => /aside/.test(key));
  browser.database.isFull = true;
  await browser.open();
  expect(asides()).toHaveLength(6);
  browser.database.isFull = false;
  expect(await namesIn(browser)).toEqual([...'ABCDEF']);
  expect(asides()).toEqual([]);
  const work = await browser.openAs('F', 'tutorial');
  expect(work.present('project')?.files['src/main.ts']).toMatch(/^F /);
});

test('a damaged key is reported, and costs no other', async () => {
  const key = `falling-classes.lab.work.${exercise(2).id}`;
  const browser = browserWith(lab, { [key]: '{"version":1,"da' });
  const session = await browser.open();
  expect([...session.store.unreadable].join()).toContain('damaged');
  expect(
    (await browser.openAs('Zoë Adams')).present(exercise(5).id),
  ).toBeDefined();
  expect(browser.local.getItem(key)).toBe('{"version":1,"da');
});
