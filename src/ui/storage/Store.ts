const formatVersion = 1;

type Problem = 'refused' | 'full' | 'damaged' | 'newer';

/**
 * One value kept in the browser as `{ version, data }`. Whatever goes wrong,
 * `value` still works for this visit, and what cannot be read is left alone.
 */
export class Store<Value extends object> {
  value: Value;
  problem: Problem | null = null;

  private readonly key: string;

  constructor(
    private readonly name: string,
    defaults: Value,
    private readonly isValid: (data: Record<string, unknown>) => boolean,
    private readonly complain: (message: string) => void,
    // A function, because merely naming localStorage may throw.
    private readonly storage: () => Storage = () => localStorage,
  ) {
    this.key = `falling-classes.${name}`;
    this.value = defaults;
    this.load();
  }

  update(change: (value: Value) => Partial<Value>): void {
    // Another tab may have saved since this one looked.
    if (this.problem === null) this.load();
    this.value = { ...this.value, ...change(this.value) };
    if (this.problem === null || this.problem === 'full') this.save();
  }

  /** Keeps damaged text under another key, so that saving can go on. */
  setDamageAside(): void {
    if (this.problem !== 'damaged') return;
    try {
      const text = this.storage().getItem(this.key) ?? '';
      this.storage().setItem(`${this.key}.damaged.${Date.now()}`, text);
    } catch {
      this.complain(`There is no room for a copy of the damaged ${this.name}.`);
      return;
    }
    this.save();
  }

  private load(): void {
    let text: string | null;
    try {
      text = this.storage().getItem(this.key);
    } catch {
      return this.report('refused');
    }
    if (text === null) return;
    const { version, data } = parse(text);
    if (typeof version === 'number' && version > formatVersion) {
      this.report('newer');
    } else if (
      version === formatVersion &&
      isRecord(data) &&
      this.isValid(data)
    ) {
      this.value = data as Value;
    } else {
      this.report('damaged');
    }
  }

  private save(): void {
    const text = JSON.stringify({ version: formatVersion, data: this.value });
    try {
      this.storage().setItem(this.key, text);
      this.problem = null;
    } catch {
      this.report('full');
    }
  }

  private report(problem: Problem): void {
    if (problem === this.problem) return;
    this.problem = problem;
    const cause = {
      refused: 'This browser refuses storage',
      full: 'This browser’s storage is full',
      damaged: `The saved ${this.name} are damaged (Settings can set them aside)`,
      newer: `The saved ${this.name} are from a newer version`,
    }[problem];
    this.complain(`${cause}, so changes last only for this visit.`);
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
