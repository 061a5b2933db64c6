import * as v from 'valibot';
import { VersionedStorage } from './VersionedStorage';

type Problem = 'refused' | 'full' | 'damaged' | 'newer';

/** One stored value. Whatever goes wrong, it lasts for this visit. */
export class Store<Value extends object> {
  value: Value;
  problem: Problem | null = null;

  private readonly storage: VersionedStorage;

  constructor(
    private readonly name: string,
    defaults: Value,
    private readonly shape: v.GenericSchema<unknown, Value>,
    private readonly warn: (message: string) => void,
    storage?: () => Storage,
  ) {
    const fits = (_: string, data: unknown): boolean =>
      !Array.isArray(data) && v.is(shape, data);
    this.storage = new VersionedStorage('falling-classes.', fits, storage);
    this.storage.saved.on(() => this.report());
    this.value = defaults;
    this.refresh();
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    const saved = this.storage.read(this.name);
    if (saved) this.value = v.parse(this.shape, saved);
    this.report();
  }

  update(change: (value: Value) => Partial<Value>): void {
    this.refresh();
    this.value = { ...this.value, ...change(this.value) };
    this.storage.write(this.name, this.value);
  }

  setDamageAside(): void {
    this.storage.setDamageAside((key) => `${key}.damaged`);
    this.storage.write(this.name, this.value);
    if (this.problem !== 'damaged') return;
    this.warn(`There is no room for a copy of the damaged ${this.name}.`);
  }

  private report(): void {
    const { unreadable, trouble } = this.storage;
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
    this.warn(`${cause}, so changes last only for this visit.`);
  }
}
