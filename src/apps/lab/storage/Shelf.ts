import { decode, encode, keyPrefix } from './format';
import type { Unreadable } from './format';

/**
 * The lab's part of the browser's storage. What cannot be read is never
 * written over, and what cannot be written waits here for the next try.
 */
export class Shelf {
  /** Why nothing can be saved just now, if that is so. */
  trouble?: 'refused' | 'full';
  readonly unreadable = new Map<string, Unreadable>();
  /** Called after every attempt to save. */
  onSave = (): void => {};

  private readonly waiting = new Map<string, unknown>();
  /** The text that this tab last read or wrote, to notice other tabs by. */
  private readonly seen = new Map<string, string | null>();

  // A function, because merely naming localStorage may throw.
  constructor(private readonly storage: () => Storage) {}

  keys(prefix: string): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, n) => storage.key(n) ?? ''),
    );
    const ours = (stored ?? [])
      .filter((key) => key.startsWith(keyPrefix))
      .map((key) => key.slice(keyPrefix.length));
    const all = new Set([...ours, ...this.waiting.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /** What this tab wants saved under the key, or else what is saved. */
  read<Data>(key: string): Data | undefined {
    return (this.waiting.get(key) as Data) ?? this.readSaved(key);
  }

  readSaved<Data>(key: string): Data | undefined {
    const text = this.text(key);
    this.seen.set(key, text);
    return this.examine(key, text) as Data | undefined;
  }

  changedElsewhere(key: string): boolean {
    return this.text(key) !== (this.seen.get(key) ?? null);
  }

  isWaiting(key: string): boolean {
    return this.waiting.has(key);
  }

  write(key: string, data: unknown): void {
    this.waiting.delete(key); // So that it goes to the back of the queue.
    this.waiting.set(key, data);
    this.save();
  }

  /** Gives up a write that is still waiting. */
  cancel(key: string): void {
    this.waiting.delete(key);
  }

  /** Moves damaged text under other keys, so that saving can go on. */
  setDamageAside(): void {
    for (const [key, problem] of this.unreadable) {
      if (problem !== 'damaged') continue;
      this.attempt((storage) => {
        const aside = `${keyPrefix}damaged.${key}.${Date.now()}`;
        storage.setItem(aside, this.text(key) ?? '');
        storage.removeItem(keyPrefix + key);
        this.readSaved(key);
      });
    }
    if (this.waiting.size > 0) this.save();
    else this.onSave();
  }

  /** Removes all that the lab has kept, and leaves word of when. */
  clear(time: number): void {
    const leaveWord = (): void =>
      this.attempt((storage) =>
        storage.setItem(`${keyPrefix}cleared`, encode(time)),
      );
    this.waiting.clear();
    leaveWord(); // First, so that no other tab takes this for an accident.
    for (const key of this.keys('').filter((key) => key !== 'cleared')) {
      this.attempt((storage) => storage.removeItem(keyPrefix + key));
    }
    leaveWord(); // In case there was no room before.
  }

  // In order, and no further than the first failure: so work is never
  // replaced until the earlier version that holds it has been saved.
  private save(): void {
    this.attempt((storage) => {
      for (const [key, data] of this.waiting) {
        this.examine(key, this.text(key));
        if (this.unreadable.has(key)) continue;
        const text = encode(data);
        storage.setItem(keyPrefix + key, text);
        this.seen.set(key, text);
        this.waiting.delete(key);
        this.trouble = undefined;
      }
    });
    this.onSave();
  }

  private examine(key: string, text: string | null): unknown {
    const { data, problem } = text === null ? {} : decode(key, text);
    if (problem) this.unreadable.set(key, problem);
    else this.unreadable.delete(key);
    return data;
  }

  private text(key: string): string | null {
    return this.attempt((storage) => storage.getItem(keyPrefix + key)) ?? null;
  }

  private attempt<Result>(
    use: (storage: Storage) => Result,
  ): Result | undefined {
    try {
      return use(this.storage());
    } catch (error) {
      const isFull = Object(error).name === 'QuotaExceededError';
      this.trouble = isFull ? 'full' : 'refused';
    }
  }
}
