import { Emitter } from '../../../../ui/Emitter';
import { InputError } from '../../../coursework/InputError';
import { parseJson } from '../../../coursework/stored';
import {
  authorOfKey,
  entryFormat,
  entryId,
  holdsFiles,
  indexKey,
  isLater,
  readEntry,
} from './StoredEntry';
import type { StoredEntry } from './StoredEntry';
import type { EntryDatabase } from './EntryDatabase';
import type { TextStorage } from './TextStorage';

/** How the keys of the journal begin. */
export const journalPrefix = 'falling-classes.journal.';

const flushMilliseconds = 1000;

/**
 * One tab's view of all that is stored. The latest entry of a key wins, so
 * tabs that have seen the same entries agree.
 *
 * An entry goes at once into the journal, in localStorage, which keeps the
 * last key before a tab closes and tells the other tabs. A moment later it
 * moves to the database, which has room for a whole class.
 */
export class Store {
  /** Says where a change came from. */
  readonly changed = new Emitter<'here' | 'elsewhere'>();
  /** Something was saved or failed to be, or could not be read. */
  readonly statusChanged = new Emitter();
  /** Why some stored entries are left out. They are never deleted. */
  readonly unreadable = new Set<string>();

  private readonly latest = new Map<string, StoredEntry>();
  /** The latest entries that may not be in the database yet. */
  private readonly unflushed = new Set<StoredEntry>();
  /** The ids of entries that are in the journal. */
  private readonly journaled = new Set<string>();
  /** The ids of entries that have lost, and may still be stored. */
  private readonly outdated = new Set<string>();
  private readonly prefixes = new Set<string>();
  private readonly tab = Math.random().toString(36).slice(2);
  private lastTime = 0;
  private uniqueNames = 0;
  private failure?: 'full' | 'refused';
  private timer?: ReturnType<typeof setTimeout>;
  private flushing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: EntryDatabase,
    readonly journal: TextStorage,
    readonly now = (): number => Date.now(),
  ) {}

  /** Would closing the tab now lose any files? */
  get isWorkAtRisk(): boolean {
    return this.unsaved().some(holdsFiles);
  }

  /** Why changes are not being saved, if they are not. */
  get problem(): 'full' | 'refused' | undefined {
    if (!this.failure) return;
    const isSaved = this.unsaved().length === 0 && !this.journal.isRefused;
    return isSaved ? undefined : this.failure;
  }

  /** A part of a key that no tab will choose again. */
  uniqueName(): string {
    return `${this.tab}-${this.uniqueNames++}`;
  }

  get(key: string): StoredEntry | undefined {
    return this.latest.get(key);
  }

  /** Of the keys that begin so, and have been loaded. The latest is first. */
  entries(prefix: string): StoredEntry[] {
    return [...this.latest.values()]
      .filter(({ key }) => key.startsWith(prefix))
      .sort((a, b) => (isLater(a, b) ? -1 : 1));
  }

  set(key: string, data: unknown): void {
    const time = Math.max(this.now(), this.lastTime + 1);
    this.add([{ format: entryFormat, key, time, tab: this.tab, data }]);
  }

  /** Stores entries that have their own times. */
  add(entries: StoredEntry[]): void {
    for (const entry of entries) this.merge(entry, false);
    this.writeJournal();
    this.flushSoon();
    this.changed.emit('here');
  }

  /** Reads the keys that begin so. It does not reject. */
  async load(...prefixes: string[]): Promise<void> {
    // The journal first: an entry that leaves it meanwhile is in the database.
    for (const key of this.journal.keys(journalPrefix)) {
      const text = this.journal.get(key);
      if (text) this.mergeStored(parseJson(text), 'journal');
    }
    for (const prefix of prefixes) this.prefixes.add(prefix);
    try {
      const reads = prefixes.map((prefix) => this.database.read(prefix));
      const stored = (await Promise.all(reads)).flat();
      for (const each of stored) this.mergeStored(each, 'database');
    } catch {
      this.failure = 'refused';
    }
    this.flushSoon();
    this.changed.emit('elsewhere');
    this.statusChanged.emit();
  }

  /** For a tab that may have missed what others did. */
  reload(): Promise<void> {
    return this.load(...this.prefixes);
  }

  /** Another tab has put this text into the journal. */
  receive(text: string): void {
    this.mergeStored(parseJson(text), 'journal');
    this.changed.emit('elsewhere');
  }

  /** Moves all that waits into the database. Returns false if it could not. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const flushed = this.flushing.then(() => this.writeDatabase());
    this.flushing = flushed;
    return flushed;
  }

  private unsaved(): StoredEntry[] {
    return [...this.unflushed].filter((it) => !this.journaled.has(entryId(it)));
  }

  private flushSoon(): void {
    if (this.unflushed.size + this.outdated.size === 0) return;
    if (this.unsaved().length > 0) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), flushMilliseconds);
  }

  private async writeDatabase(): Promise<boolean> {
    const [added, removed] = [[...this.unflushed], [...this.outdated]];
    if (added.length + removed.length === 0) return true;
    try {
      await this.database.write(added, removed);
      this.failure = undefined;
      for (const entry of added) this.unflushed.delete(entry);
      for (const id of removed) this.outdated.delete(id);
      for (const id of [...added.map(entryId), ...removed]) this.unjournal(id);
    } catch (error) {
      const isFull = Object(error).name === 'QuotaExceededError';
      this.failure = isFull ? 'full' : 'refused';
    }
    this.statusChanged.emit();
    return !this.failure;
  }

  private writeJournal(): void {
    for (const entry of this.unflushed) {
      const id = entryId(entry);
      if (this.journaled.has(id)) continue;
      if (!this.journal.set(journalPrefix + id, JSON.stringify(entry))) return;
      this.journaled.add(id);
    }
    // Only now that all that outdates them is safe.
    for (const id of this.journaled) {
      if (this.outdated.has(id)) this.unjournal(id);
    }
  }

  private unjournal(id: string): void {
    if (this.journaled.delete(id)) this.journal.remove(journalPrefix + id);
  }

  private mergeStored(stored: unknown, source: 'journal' | 'database'): void {
    try {
      const entry = readEntry(stored);
      if (source === 'journal') this.journaled.add(entryId(entry));
      this.merge(entry, source === 'database');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unreadable.add(error.message);
    }
  }

  private merge(entry: StoredEntry, isInDatabase: boolean): void {
    this.lastTime = Math.max(this.lastTime, entry.time);
    const known = this.latest.get(entry.key);
    if (known && entryId(known) === entryId(entry)) return;
    if (this.isRemoved(entry) || (known && isLater(known, entry))) {
      this.outdated.add(entryId(entry));
      return;
    }
    if (known) this.discard(known);
    this.latest.set(entry.key, entry);
    if (!isInDatabase) this.unflushed.add(entry);
    if (entry.key !== indexKey('removed', authorOfKey(entry.key))) return;
    for (const other of this.latest.values()) {
      if (this.isRemoved(other)) this.discard(other);
    }
  }

  /** Removing an author outdates all that they had stored until then. */
  private isRemoved({ key, time }: StoredEntry): boolean {
    const removal = this.latest.get(indexKey('removed', authorOfKey(key)));
    return removal !== undefined && time < removal.time;
  }

  private discard(entry: StoredEntry): void {
    this.latest.delete(entry.key);
    this.unflushed.delete(entry);
    this.outdated.add(entryId(entry));
  }
}
