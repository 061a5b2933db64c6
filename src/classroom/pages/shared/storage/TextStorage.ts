/** localStorage or sessionStorage, which a browser may refuse at any time. */
export class TextStorage {
  // A function, because merely naming localStorage may throw.
  constructor(private readonly storage: () => Storage) {}

  get isRefused(): boolean {
    return this.attempt((storage) => storage.length) === undefined;
  }

  keys(prefix: string): string[] {
    const all = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
    );
    return (all ?? []).filter((key) => key.startsWith(prefix));
  }

  get(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Returns false if it could not be stored. */
  set(key: string, text: string): boolean {
    const isStored = this.attempt((storage) => {
      storage.setItem(key, text);
      return true;
    });
    return isStored ?? false;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
  }

  private attempt<Result>(
    use: (storage: Storage) => Result,
  ): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
