import { openNotebook } from '../../../../../src/classroom/pages/shared/storage/StudentWork';

/** A browser's localStorage, with room for so many characters. */
export class FakeStorage {
  readonly items = new Map<string, string>();
  room = Infinity;

  get length() {
    return this.items.size;
  }
  get used() {
    return [...this.items].flat().join('').length;
  }
  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key: string) {
    return this.items.get(key) ?? null;
  }
  setItem(key: string, text: string) {
    const after = new Map(this.items).set(key, text);
    if ([...after].flat().join('').length > this.room) {
      throw new DOMException('No room', 'QuotaExceededError');
    }
    this.items.set(key, text);
  }
  removeItem(key: string) {
    this.items.delete(key);
  }
  clear() {
    this.items.clear();
  }
}

let clock = 1000;

/** A tab that has just opened the lab. Every reading of its clock is later. */
export function openTab(storage: FakeStorage) {
  return openNotebook(
    'lab',
    undefined,
    () => storage,
    () => clock++,
  );
}
