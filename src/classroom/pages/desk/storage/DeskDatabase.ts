import * as v from 'valibot';
import { InputError } from '../../../coursework/InputError';
import { parseJson, readShape, refuseNewer } from '../../../coursework/stored';
import {
  changedRecords,
  emptyDesk,
  newId,
  put,
  tables,
} from '../model/DeskData';
import type { DeskData } from '../model/DeskData';
import { readRecord } from '../model/shapes';
import { Cipher, lockShape } from './Cipher';
import { isFirstFormatKey } from './firstFormat';
import type { KeyValueStore, Transaction } from './KeyValueStore';

const format = 2;
const what = 'What this browser keeps for the desk';
const indexKey = 'index';
const cachePrefix = 'cache/';

const indexShape = v.object({
  format: v.literal(format),
  /** New at every write, so that a tab can tell when another has written. */
  revision: v.string(),
  lock: v.optional(lockShape),
  /** A record gets a new key whenever it changes. */
  records: v.array(
    v.object({ table: v.picklist(tables), id: v.string(), key: v.string() }),
  ),
});
type Index = v.InferOutput<typeof indexShape>;

const emptyIndex: Index = { format, revision: '', records: [] };

/** DeskData in a store that other tabs use too. */
export class DeskDatabase {
  /** As it was when it was last loaded or saved. Empty while it is locked. */
  data = emptyDesk;
  private index = emptyIndex;
  /** The index that `data` was read by. */
  private loaded = emptyIndex;
  private cipher?: Cipher;
  /** They are removed by the write that stores what was made of them. */
  private firstFormatKeys: string[] = [];

  /** Pages opened from disk can read each other's databases: so `isEncrypted`. */
  constructor(
    private readonly store: KeyValueStore,
    private readonly isEncrypted: boolean,
  ) {}

  get access(): 'open' | 'locked' | 'needsPassphrase' {
    const { lock } = this.index;
    if (lock) return this.cipher?.fits(lock) ? 'open' : 'locked';
    return this.isEncrypted && !this.cipher ? 'needsPassphrase' : 'open';
  }

  get hasFirstFormat(): boolean {
    return this.firstFormatKeys.length > 0;
  }

  /** Unlocks the database or, if it has no passphrase yet, gives it this one. */
  async usePassphrase(passphrase: string): Promise<void> {
    const { lock } = this.index;
    this.cipher = await (lock
      ? Cipher.open(passphrase, lock)
      : Cipher.create(passphrase));
  }

  /** Catches up with the store. Reads only the records that have changed. */
  async load(): Promise<void> {
    this.index = await this.readIndex();
    const index = this.access === 'open' ? this.index : emptyIndex;
    if (index.revision === this.loaded.revision) return;

    const known = new Set(this.loaded.records.map(({ key }) => key));
    const keys = index.records
      .map(({ key }) => key)
      .filter((key) => !known.has(key));
    const values = await this.store.read(keys);
    if ((await this.readIndex()).revision !== index.revision)
      return this.load();

    let data = emptyDesk;
    for (const { table, id, key } of index.records) {
      const record = known.has(key)
        ? this.data[table][id]
        : readRecord(what, table, await this.decode(values[keys.indexOf(key)]));
      data = put(table, id, record)(data);
    }
    [this.data, this.loaded] = [data, index];
  }

  /** All or nothing. Returns false if another tab has written since `load`. */
  async save(data: DeskData): Promise<boolean> {
    let { records } = this.index;
    const puts: Transaction['put'] = [];
    for (const [table, id] of changedRecords(this.data, data)) {
      records = records.filter(
        (each) => each.table !== table || each.id !== id,
      );
      if (!data[table][id]) continue;
      const key = `record/${newId()}`;
      records.push({ table, id, key });
      puts.push([key, await this.encode(data[table][id])]);
    }
    const index: Index = {
      format,
      revision: newId(),
      lock: this.cipher?.lock,
      records,
    };
    const replaced = this.index.records.filter(
      (each) => !records.includes(each),
    );
    const goneCaches = Object.keys(this.data.assignments)
      .filter((id) => !(id in data.assignments))
      .map((id) => cachePrefix + id);

    const isWritten = await this.writeIfCurrent(
      [...puts, [indexKey, index]],
      [
        ...replaced.map(({ key }) => key),
        ...goneCaches,
        ...this.firstFormatKeys,
      ],
    );
    if (!isWritten) return false;
    [this.data, this.index, this.loaded] = [data, index, index];
    this.firstFormatKeys = [];
    return true;
  }

  /** What `convert` makes of the first format's entries, if there are any. */
  async readFirstFormat<Result>(
    convert: (entries: Map<string, unknown>) => Result,
  ): Promise<Result | undefined> {
    const keys = (await this.store.keys()).filter(isFirstFormatKey);
    if (keys.length === 0) return;
    const values = await this.store.read(keys);
    const result = convert(new Map(keys.map((key, at) => [key, values[at]])));
    this.firstFormatKeys = keys;
    return result;
  }

  /** For a teacher who has forgotten the passphrase. */
  async erase(): Promise<void> {
    const keys = (await this.store.keys()).filter(
      (key) => !isFirstFormatKey(key),
    );
    await this.store.write({ put: [], remove: keys });
  }

  /** What can be worked out again for an assignment. Any failure is a miss. */
  async readCache(assignmentId: string): Promise<unknown> {
    return this.store
      .read([cachePrefix + assignmentId])
      .then(([value]) => this.decode(value))
      .catch(() => undefined);
  }

  /** Returns whether it is stored, which it is only beside its assignment. */
  async writeCache(assignmentId: string, value: unknown): Promise<boolean> {
    if (this.access !== 'open' || !this.data.assignments[assignmentId])
      return false;
    const encoded = await this.encode(value);
    return this.writeIfCurrent(
      [[cachePrefix + assignmentId, encoded]],
      [],
    ).catch(() => false);
  }

  private writeIfCurrent(
    put: Transaction['put'],
    remove: string[],
  ): Promise<boolean> {
    const { revision } = this.index;
    const test = (index: unknown): boolean =>
      Object(index ?? emptyIndex).revision === revision;
    return this.store.write({ onlyIf: { key: indexKey, test }, put, remove });
  }

  private async readIndex(): Promise<Index> {
    const [stored = emptyIndex] = await this.store.read([indexKey]);
    refuseNewer(what, Object(stored).format, format);
    return readShape(what, indexShape, stored);
  }

  private async encode(value: unknown): Promise<string | Uint8Array> {
    const text = JSON.stringify(value);
    return this.cipher ? this.cipher.encrypt(text) : text;
  }

  private async decode(stored: unknown): Promise<unknown> {
    if (!this.cipher) return parseJson(String(stored));
    const bytes = readShape(what, v.instance(Uint8Array), stored);
    const text = await this.cipher.decrypt(bytes).catch(() => {
      throw new InputError(`${what} is damaged.`);
    });
    return parseJson(text);
  }
}
