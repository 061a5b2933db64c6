import { Emitter } from '../Emitter';

const formatVersion = 1;

export type Unreadable = 'damaged' | 'newer';

/**
 * The keys of the browser's storage that begin with one prefix, each kept as
 * `{ version, data }`. What cannot be read is never written over, and what
 * cannot be written waits here for the next try.
 */
export class VersionedStorage {
  /** Why nothing can be saved just now, if that is so. */
  trouble?: 'refused' | 'full';
  readonly unreadable = new Map<string, Unreadable>();
  /** Emits after every attempt to save. */
  readonly saved = new Emitter();

  private readonly waiting = new Map<string, unknown>();
  /** The text that this tab last read or wrote, to notice other tabs by. */
  private readonly seen = new Map<string, string | null>();

  constructor(
    private readonly prefix: string,
    private readonly fits: (key: string, data: unknown) => boolean,
    // A function, because merely naming localStorage may throw.
    private readonly storage: () => Storage = () => localStorage,
  ) {}

  keys(prefix: string): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, n) => storage.key(n) ?? ''),
    );
    const ours = (stored ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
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

  remove(key: string): void {
    this.cancel(key);
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  /** Moves damaged text under other keys, so that saving can go on. */
  setDamageAside(rename = (key: string) => `damaged.${key}`): void {
    for (const [key, problem] of this.unreadable) {
      if (problem !== 'damaged') continue;
      this.attempt((storage) => {
        const aside = `${this.prefix}${rename(key)}.${Date.now()}`;
        storage.setItem(aside, this.text(key) ?? '');
        storage.removeItem(this.prefix + key);
        this.readSaved(key);
      });
    }
    if (this.waiting.size > 0) this.save();
    else this.saved.emit();
  }

  /** Removes these keys, and leaves word of when. */
  clear(keys: string[], time: number): void {
    const leaveWord = (): void =>
      this.attempt((storage) =>
        storage.setItem(`${this.prefix}cleared`, encode(time)),
      );
    leaveWord(); // First, so that no other tab takes this for an accident.
    for (const key of keys.filter((key) => key !== 'cleared')) {
      this.remove(key);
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
        storage.setItem(this.prefix + key, text);
        this.seen.set(key, text);
        this.waiting.delete(key);
        this.trouble = undefined;
      }
    });
    this.saved.emit();
  }

  private examine(key: string, text: string | null): unknown {
    this.unreadable.delete(key);
    if (text === null) return;
    const { version, data } = parse(text);
    if (version === formatVersion && this.fits(key, data)) return data;
    const isNewer = typeof version === 'number' && version > formatVersion;
    this.unreadable.set(key, isNewer ? 'newer' : 'damaged');
  }

  private text(key: string): string | null {
    return (
      this.attempt((storage) => storage.getItem(this.prefix + key)) ?? null
    );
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

function encode(data: unknown): string {
  return JSON.stringify({ version: formatVersion, data });
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
