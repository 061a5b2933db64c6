import {
  entryId,
  indexPrefix,
} from '../../../../../src/classroom/pages/shared/storage/StoredEntry';
import { StudentSession } from '../../../../../src/classroom/pages/shared/storage/StudentSession';
import { Store } from '../../../../../src/classroom/pages/shared/storage/Store';
import { TextStorage } from '../../../../../src/classroom/pages/shared/storage/TextStorage';

const noRoom = () => new DOMException('No room', 'QuotaExceededError');

/** localStorage or sessionStorage, with room for so many characters. */
export class FakeStorage {
  readonly items = new Map<string, string>();
  room = 5_000_000;

  get length() {
    return this.items.size;
  }
  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key: string) {
    return this.items.get(key) ?? null;
  }
  setItem(key: string, text: string) {
    const after = [...new Map(this.items).set(key, text)].flat();
    const used = after.reduce((sum, { length }) => sum + length, 0);
    if (used > this.room) throw noRoom();
    this.items.set(key, text);
  }
  removeItem(key: string) {
    this.items.delete(key);
  }
}

export class FakeDatabase {
  readonly items = new Map<string, unknown>();
  isFull = false;

  async read(prefix: string) {
    return [...this.items]
      .filter(([id]) => id.startsWith(prefix))
      .map(([, it]) => it);
  }
  async write(added, removedIds: string[]) {
    if (this.isFull) throw noRoom();
    for (const entry of added) this.items.set(entryId(entry), entry);
    for (const id of removedIds) this.items.delete(id);
  }
}

/** One profile's storage. Every reading of its clock is later. */
export class FakeBrowser {
  readonly local = new FakeStorage();
  readonly database = new FakeDatabase();
  clock = 2e12;

  /** Everything that is stored, as one text. */
  get dump() {
    return JSON.stringify([...this.local.items, ...this.database.items]);
  }

  /** A tab that has opened a page. It learns of others only by `reload`. */
  async open(area = 'lab', tabStorage = new FakeStorage(), test?) {
    const texts = (storage) => new TextStorage(() => storage);
    const store = new Store(
      this.database,
      texts(this.local),
      () => this.clock++,
    );
    await store.load(indexPrefix);
    const session = new StudentSession(store, texts(tabStorage), area);
    await session.start(test);
    return session;
  }

  /** The work of a student of this name, in a new tab. */
  async openAs(name: string, area = 'lab') {
    const session = await this.open(area);
    const known = session.authors().find((author) => author.name === name);
    return session.choose(known?.id ?? `id-${session.authors().length}`, name);
  }
}

/** No write reaches the database until a test asks, as if its tab had closed. */
export function useStillClock() {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());
}
