import * as v from 'valibot';
import { bestScoresShape } from '../../src/ui/session/bestScores';
import { defaultSettings, settingsShape } from '../../src/ui/settings/settings';
import { StoredValue } from '../../src/ui/StoredValue';

const key = 'falling-classes.scores';

function browserWith(text?: string) {
  const items = new Map(text === undefined ? [] : [[key, text]]);
  const storage = {
    getItem: (name) => items.get(name) ?? null,
    setItem: jest.fn((name, value) => items.set(name, value)),
  };
  const warn = jest.fn();
  const open = (get = () => storage as never) =>
    new StoredValue<Record<string, number>>(
      'scores',
      {},
      bestScoresShape,
      warn,
      get,
    );
  return { items, storage, warn, open };
}

it('opens format 1, which every later release must', () => {
  const { open } = browserWith('{"version":1,"data":{"classic":1200}}');
  expect(open().value).toEqual({ classic: 1200 });
  const settings = `{"keys":{"left":["KeyJ"],"right":["KeyL"],"down":[],
    "clockwise":["KeyK"],"anticlockwise":["KeyZ"],"drop":["Space"],
    "hold":["KeyC"],"pause":["KeyP"],"inspect":["KeyI"]},
    "repeatDelay":100,"repeatInterval":0,"level":5,"ghost":false,"sound":true}`;
  expect(v.is(settingsShape, JSON.parse(settings))).toBe(true);
});

it('loses nothing that another tab saved', () => {
  const { open, items } = browserWith();
  const [one, two] = [open(), open()];
  one.update(() => ({ classic: 5 }));
  two.update(() => ({ modern: 7 }));
  expect(items.get(key)).toBe('{"version":1,"data":{"classic":5,"modern":7}}');
});

it.each([
  ['{"version":2,"data":{}}', 'newer version'],
  ['{"version":1,"data":{"classic":"many"}}', 'damaged'],
  ['{"version":1,"data":[]}', 'damaged'],
  ['{"version":1,"da', 'damaged'],
  ['null', 'damaged'],
  ['', 'damaged'],
])('leaves %j alone, says why, and still works', (text, why) => {
  const { open, items, warn } = browserWith(text);
  const store = open();
  store.update(() => ({ classic: 5 }));
  expect(store.value).toEqual({ classic: 5 });
  expect(items.get(key)).toBe(text);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(why)]]);
});

it('keeps a copy of damage that it is asked to set aside', () => {
  const { open, items } = browserWith('oops');
  open().setDamageAside();
  expect([...items]).toEqual([
    [key, '{"version":1,"data":{}}'],
    [expect.stringContaining(`${key}.damaged.`), 'oops'],
  ]);
});

it('works when storage is refused', () => {
  const { open, warn } = browserWith();
  const store = open(() => {
    throw new Error('SecurityError');
  });
  store.update(() => ({ classic: 5 }));
  expect(store.value).toEqual({ classic: 5 });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('refuses')]]);
});

it('saves what it could not, once a full storage has room', () => {
  const { open, storage, items, warn } = browserWith();
  storage.setItem.mockImplementationOnce(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  const store = open();
  store.update(() => ({ classic: 5 }));
  expect(warn.mock.calls).toEqual([[expect.stringContaining('full')]]);
  store.update(() => ({ modern: 7 }));
  expect(items.get(key)).toContain('{"classic":5,"modern":7}');
});

it.each([{ keys: null }, { level: 0 }, { repeatDelay: '9' }, { ghost: 1 }])(
  'takes settings with %j as damaged',
  (change) =>
    expect(v.is(settingsShape, { ...defaultSettings, ...change })).toBe(false),
);
