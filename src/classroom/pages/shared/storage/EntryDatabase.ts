import { createStore, promisifyRequest } from 'idb-keyval';
import type { UseStore } from 'idb-keyval';
import { entryId } from './StoredEntry';
import type { StoredEntry } from './StoredEntry';

/** Where entries stay. It has room, but a closing tab cannot wait for it. */
export interface EntryDatabase {
  read(prefix: string): Promise<unknown[]>;
  /** Does all of it, or none. */
  write(added: StoredEntry[], removedIds: string[]): Promise<void>;
}

export function browserDatabase(): EntryDatabase {
  // Not at once, because merely naming indexedDB may throw.
  let opened: UseStore | undefined;
  const unfinished = new Set<IDBTransaction>();

  // Safari keeps a page for Back with its transactions, and the next page
  // would wait for them for ever. The journal still has what was being written.
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) unfinished.forEach(abort);
  });

  async function transact<Result>(
    mode: IDBTransactionMode,
    use: (entries: IDBObjectStore) => Result,
  ): Promise<Result> {
    opened ??= createStore('falling-classes-work', 'entries');
    return opened(mode, async (entries) => {
      const { transaction } = entries;
      const result = use(entries);
      unfinished.add(transaction);
      await promisifyRequest(transaction).finally(() =>
        unfinished.delete(transaction),
      );
      return result;
    });
  }

  return {
    async read(prefix) {
      const request = await transact('readonly', (entries) =>
        entries.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
      );
      return request.result;
    },
    write: (added, removedIds) =>
      transact('readwrite', (entries) => {
        for (const entry of added) entries.put(entry, entryId(entry));
        for (const id of removedIds) entries.delete(id);
      }),
  };
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It is being committed already.
  }
}
