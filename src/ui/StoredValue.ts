import * as v from 'valibot';

const version = 1;

type Unreadable = 'damaged' | 'newer';
type Unavailable = 'refused' | 'full';

/**
 * One value in the browser's storage, kept as `{ version, data }`. What cannot
 * be read is never written over. Whatever goes wrong, it lasts for this visit.
 */
export class StoredValue<Value extends object> {
  value: Value;
  problem?: Unreadable | Unavailable;

  private readonly key: string;
  private unreadable?: Unreadable;
  private unavailable?: Unavailable;
  private isUnsaved = false;

  constructor(
    private readonly name: string,
    defaults: Value,
    private readonly shape: v.GenericSchema<unknown, Value>,
    private readonly warn: (message: string) => void,
    // A function, because merely naming localStorage may throw.
    private readonly storage: () => Storage = () => localStorage,
  ) {
    this.key = `falling-classes.${name}`;
    this.value = defaults;
    this.refresh();
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    this.attempt((storage) => {
      const text = storage.getItem(this.key);
      const saved = text === null ? undefined : this.read(text);
      this.unreadable = typeof saved === 'string' ? saved : undefined;
      if (typeof saved === 'object' && !this.isUnsaved) this.value = saved;
    });
  }

  update(change: (value: Value) => Partial<Value>): void {
    this.refresh();
    this.value = { ...this.value, ...change(this.value) };
    this.isUnsaved = true;
    if (!this.unreadable) this.attempt((storage) => this.save(storage));
  }

  /** Moves damaged text under another key, so that saving can go on. */
  setDamageAside(): void {
    this.refresh();
    if (this.unreadable !== 'damaged') return;
    this.attempt((storage) => {
      const text = storage.getItem(this.key) ?? '';
      storage.setItem(`${this.key}.damaged.${Date.now()}`, text);
      this.save(storage);
    });
    if (this.problem !== 'damaged') return;
    this.warn(`There is no room for a copy of the damaged ${this.name}.`);
  }

  private read(text: string): Value | Unreadable {
    try {
      const { version: found, data } = JSON.parse(text);
      if (found > version) return 'newer';
      if (found !== version || Array.isArray(data)) return 'damaged';
      return v.parse(this.shape, data);
    } catch {
      return 'damaged';
    }
  }

  private save(storage: Storage): void {
    storage.setItem(this.key, JSON.stringify({ version, data: this.value }));
    this.isUnsaved = false;
    this.unreadable = undefined;
    this.unavailable = undefined;
  }

  private attempt(use: (storage: Storage) => void): void {
    try {
      use(this.storage());
    } catch (error) {
      const isFull = Object(error).name === 'QuotaExceededError';
      this.unavailable = isFull ? 'full' : 'refused';
    }
    this.report();
  }

  private report(): void {
    const problem = this.unreadable ?? this.unavailable;
    if (problem === this.problem) return;
    this.problem = problem;
    if (!problem) return;
    const cause = {
      refused: 'This browser refuses storage',
      full: 'This browser’s storage is full',
      damaged: `The saved ${this.name} are damaged (Settings can set them aside)`,
      newer: `The saved ${this.name} are from a newer version`,
    }[problem];
    this.warn(`${cause}, so changes last only for this visit.`);
  }
}
