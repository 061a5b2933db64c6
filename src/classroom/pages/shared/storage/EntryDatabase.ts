import { createStore, promisifyRequest } from 'idb-keyval';
import type { UseStore } from 'idb-keyval';
import { entryId } from './Entry';
import type { Entry } from './Entry';

/** Where entries stay. It has room, but a closing tab cannot wait for it. */
export interface EntryDatabase {
  read(prefix: string): Promise<unknown[]>;
  /** Does all of it, or none. */
  write(added: Entry[], removedIds: string[]): Promise<void>;
}

export function browserDatabase(): EntryDatabase {
  // Not at once, because merely naming indexedDB may throw.
  let opened: UseStore | undefined;
  const open = (): UseStore =>
    (opened ??= createStore('falling-classes-work', 'entries'));
  return {
    read: async (prefix) =>
      open()('readonly', (entries) => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        return promisifyRequest(entries.getAll(range));
      }),
    write: async (added, removedIds) =>
      open()('readwrite', (entries) => {
        for (const entry of added) entries.put(entry, entryId(entry));
        for (const id of removedIds) entries.delete(id);
        // Or a page that is left now could keep the next one waiting.
        entries.transaction.commit();
        return promisifyRequest(entries.transaction);
      }),
  };
}
