import * as idb from 'idb-keyval';

/** All of it happens, or none. */
export interface Transaction {
  /** It happens only if the value at this key still passes the test. */
  onlyIf?: { key: string; test: (value: unknown) => boolean };
  put: [key: string, value: unknown][];
  remove: string[];
}

export interface KeyValueStore {
  keys(): Promise<string[]>;
  read(keys: string[]): Promise<unknown[]>;
  /** Returns false if its test fails. Rejects if, say, there is no room. */
  write(transaction: Transaction): Promise<boolean>;
}

/** The browser's database. A class's work is too big for localStorage. */
export function indexedDbStore(name: string): KeyValueStore {
  const open = idb.createStore(name, 'desk');
  return {
    keys: async () => idb.keys<string>(open),
    read: async (keys) => idb.getMany(keys, open),
    write: async ({ onlyIf, put, remove }) =>
      open('readwrite', async (store) => {
        const { transaction } = store;
        if (onlyIf) {
          const value = await idb.promisifyRequest(store.get(onlyIf.key));
          if (!onlyIf.test(value)) return false;
        }
        try {
          for (const key of remove) store.delete(key);
          for (const [key, value] of put) store.put(value, key);
        } catch (error) {
          // Or the browser would commit the requests that came before it.
          transaction.abort();
          throw error;
        }
        await new Promise((resolve, reject) => {
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error);
        });
        return true;
      }),
  };
}
