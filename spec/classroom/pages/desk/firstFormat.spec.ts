import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  markTheRest,
  unfinishedParts,
} from '../../../../src/classroom/grading/marking/unfinished';
import { fillGradebook } from '../../../../src/classroom/grading/roster/fillGradebook';
import type { DeskStore } from '../../../../src/classroom/pages/desk/DeskStore';
import {
  classesIn,
  markingOf,
} from '../../../../src/classroom/pages/desk/model/classes';
import { whatIsNeeded } from '../../../../src/classroom/pages/desk/model/whatWasSet';
import { course } from '../../checker/support/course';
import { add, file, MemoryStore, openTab } from './support/desk';
import { graded, sandbox } from './support/graded';

const released = (name: string) =>
  readFileSync(join(__dirname, '../../../released/9870106', name));

function releasedDatabase() {
  const { entries } = JSON.parse(
    String(gunzipSync(released('desk-database.json.gz'))),
    (_, value) => {
      if (value?.$bytes)
        return Uint8Array.from(Buffer.from(value.$bytes, 'base64'));
      if (value?.$map) return new Map(value.$map);
      return value?.$undefined ? undefined : value;
    },
  );
  return new MemoryStore(new Map(Object.entries(entries)));
}

const idOf = ({ data }: DeskStore, name: string) =>
  classesIn(data).find((each) => each.name === name)!.id;

/** A rubric and a "why" were marked for only some, so now they wait. */
function expectMondayLab({ rows }) {
  expect(rows.map(({ name, total, outOf }) => [name, total, outOf])).toEqual([
    ['Apple, Ada', 4, 4],
    ['Birch, Bo', expect.any(Number), 4],
    ['Cedar, Chen', 1.5, 4],
    ['Damson, Dara', 2, 4],
    ['Elm, Eli', expect.any(Number), 4],
  ]);
  expect(
    rows.map(({ cells, isLate }) => [cells[0].partMarks[1].share, !!isLate]),
  ).toEqual([
    [1, false],
    [0.5, false],
    [undefined, false],
    [undefined, false],
    [0.5, true],
  ]);
  const [ada, bo, chen] = rows;
  expect(ada.comment).toBe('A good term’s work.');
  expect(ada.cells[1].partMarks.slice(2).map(({ share }) => share)).toEqual([
    1, 1, 0.5, 1,
  ]);
  expect([bo.cells[0].comment, chen.cells[0].comment]).toEqual([
    'Draw it first.',
    'Only a comma is missing.',
  ]);
  expect(
    rows.flatMap(({ cells }) => cells.flatMap(({ flags }) => flags)),
  ).toEqual([]);
}

test('each class opens as a class of one assignment, with all its marking', async () => {
  const store = await openTab(releasedDatabase());
  const { data } = store;
  expect(
    classesIn(data).map(({ id, name }) => [
      name,
      whatIsNeeded(data.assignments[id], course),
    ]),
  ).toEqual([
    ['Maple test', undefined],
    ['Monday lab', undefined],
    ['Tutorial homework', 'assignment'],
  ]);
  expect(data.exercises['17-heavy-t'].proved).toEqual(
    data.exercises['17-heavy-t'].folder,
  );

  const id = idOf(store, 'Monday lab');
  expect(markingOf(data, id).list()).toHaveLength(18);
  const results = await graded(store, id);
  expectMondayLab(results());
  const [{ key, answer }] = results().schoolClass.questions;
  expect([answer, markingOf(data, id).owners()[key]]).toEqual(
    Array(2).fill('roster/Canvas/4404'),
  );
  for (const part of unfinishedParts(results().rows)) {
    store.decide(id, markTheRest(part, 0));
  }
  const { roster, rows } = results();
  const [ada] = fillGradebook(
    roster!,
    rows,
    data.assignments[id].column,
  ).changes;
  expect([rows[0].total, rows[0].outOf, ada.after]).toEqual([8.5, 9, '18.89']);
});

test('a test is still marked by its word', async () => {
  const store = await openTab(releasedDatabase());
  const { rows } = (await graded(store, idOf(store, 'Maple test')))();
  expect(rows.map(({ total }) => total)).toEqual([3.8, 2]);
});

test('from disk it stays as it was until it is encrypted, and then no plain copy does', async () => {
  const memory = releasedDatabase();
  const before = memory.text();
  const store = await openTab(memory, true);
  await store.sync();
  expect([classesIn(store.data).length, memory.text() === before]).toEqual([
    3,
    true,
  ]);
  await store.usePassphrase('correct horse');
  expect(memory.text()).not.toMatch(/Apple|Monday|Maple|HeavyT|class\//);
  const later = await openTab(memory, true);
  await later.usePassphrase('correct horse');
  expect(later.data).toEqual(store.data);
});

test('its marking.json says what was set, and verdicts are kept for one checker', async () => {
  const memory = releasedDatabase();
  const store = await openTab(memory);
  const names = [
    'submissions.zip',
    'hand-in-Dara-Damsen.zip',
    'canvas-export.csv',
  ];
  await add(store, [
    ...names.map((name) => file(name, released(`desk/lab/${name}`))),
    file('marking.json', released('marking.json')),
  ]);
  const { id } = Object.values(store.data.assignments).find(
    ({ classId }) => classId === '11b',
  )!;
  expectMondayLab((await graded(store, id))());

  const check = jest.spyOn(sandbox, 'check');
  await store.sync();
  expectMondayLab((await graded(await openTab(memory), id))());
  expect(check).not.toHaveBeenCalled();
  await graded(await openTab(memory), id, 'two');
  expect(check).toHaveBeenCalled();
});
