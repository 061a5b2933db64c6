import { VersionedStorage } from './VersionedStorage';

type Problem = 'refused' | 'full' | 'damaged' | 'newer';

/** One value on a Shelf. Whatever goes wrong, it lasts for this visit. */
export class Store<Value extends object> {
  value: Value;
  problem: Problem | null = null;

  private readonly shelf: VersionedStorage;

  constructor(
    private readonly name: string,
    defaults: Value,
    isValid: (data: Record<string, unknown>) => boolean,
    private readonly complain: (message: string) => void,
    storage?: () => Storage,
  ) {
    const fits = (_: string, data: unknown): boolean =>
      isRecord(data) && isValid(data);
    this.shelf = new VersionedStorage('falling-classes.', fits, storage);
    this.shelf.onSave = () => this.report();
    this.value = defaults;
    this.refresh();
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    this.value = this.shelf.read(this.name) ?? this.value;
    this.report();
  }

  update(change: (value: Value) => Partial<Value>): void {
    this.refresh();
    this.value = { ...this.value, ...change(this.value) };
    this.shelf.write(this.name, this.value);
  }

  setDamageAside(): void {
    this.shelf.setDamageAside((key) => `${key}.damaged`);
    this.shelf.write(this.name, this.value);
    if (this.problem !== 'damaged') return;
    this.complain(`There is no room for a copy of the damaged ${this.name}.`);
  }

  private report(): void {
    const { unreadable, trouble } = this.shelf;
    const problem = unreadable.get(this.name) ?? trouble ?? null;
    if (problem === this.problem) return;
    this.problem = problem;
    if (problem === null) return;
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
