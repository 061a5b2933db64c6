import { isAnswerFile, sameFiles } from '../../../checker/answerFiles';
import type { Files } from '../../../checker/curriculum';
import type { SavedAnswer } from '../../../course/handIn';
import { fits } from './format';
import type { Version } from './format';
import { Shelf } from '../../../ui/storage/Shelf';

/** Notebooks of different names, such as `lab`, share nothing. */
export function openNotebook(
  name: string,
  isPath = isAnswerFile,
  storage?: () => Storage,
  now?: () => number,
): Notebook {
  const prefix = `falling-classes.${name}.`;
  const shelf = new Shelf(
    prefix,
    (key, data) => fits(key, data, isPath),
    storage,
  );
  return new Notebook(shelf, now);
}

/**
 * A student's work, by exercise id. Whatever takes the place of some work,
 * other than typing in the same tab, first keeps it as an earlier version.
 */
export class Notebook {
  readonly work = new Map<string, SavedAnswer>();
  /** Exercises whose present text was written in this tab. */
  private readonly writtenHere = new Set<string>();
  /** When this tab came by each present text. */
  private readonly heldSince = new Map<string, number>();

  constructor(
    readonly shelf: Shelf,
    private readonly now: () => number = Date.now,
  ) {
    this.catchUp();
  }

  get name(): string {
    return this.shelf.read('name') ?? '';
  }

  set name(name: string) {
    this.shelf.write('name', name);
  }

  get hasUnsavedWork(): boolean {
    const { shelf } = this;
    const keys = [...shelf.keys('work.'), ...shelf.keys('earlier.')];
    return keys.some((key) => shelf.isWaiting(key));
  }

  /** Any small text that a page wants to remember. */
  note(key: string): string | undefined {
    return this.shelf.read(`note.${key}`);
  }

  setNote(key: string, text: string): void {
    this.shelf.write(`note.${key}`, text);
  }

  hintsShown(id: string): number {
    return this.shelf.read(`hints.${id}`) ?? 0;
  }

  showHint(id: string): void {
    this.shelf.write(`hints.${id}`, this.hintsShown(id) + 1);
  }

  edit(id: string, files: Files, changedAt = this.now()): void {
    const key = `work.${id}`;
    // A tab that was asleep may not have heard what another one saved.
    if (this.shelf.changedElsewhere(key)) {
      this.keep(id, this.shelf.readSaved(key), 'Written in another tab');
    }
    const work = { files, changedAt };
    this.hold(id, work);
    this.writtenHere.add(id);
    this.shelf.write(key, work);
  }

  /** Keeps the present work, with the reason, as an earlier version. */
  keepPresent(id: string, reason: string): void {
    this.keep(id, this.work.get(id), reason);
  }

  /** The latest comes first. */
  versions(id: string): Version[] {
    return this.shelf
      .keys(`earlier.${id}.`)
      .flatMap((key) => this.shelf.read<Version>(key) ?? [])
      .sort((a, b) => b.keptAt - a.keptAt);
  }

  clear(): void {
    this.shelf.clear(this.now());
  }

  /** Takes in what other tabs have done, and answers with the ids. */
  catchUp(): string[] {
    const saved = this.shelf.keys('work.').map((k) => k.slice('work.'.length));
    const ids = [...new Set([...saved, ...this.work.keys()])];
    return ids.filter((id) => this.follow(id));
  }

  private follow(id: string): boolean {
    const { shelf } = this;
    const key = `work.${id}`;
    if (!shelf.changedElsewhere(key)) return false;
    const theirs = shelf.readSaved<SavedAnswer>(key);
    const mine = this.work.get(id);
    if (theirs) {
      shelf.cancel(key);
      if (this.writtenHere.delete(id)) {
        this.keep(id, mine, 'Before another tab changed it');
      }
      this.hold(id, theirs);
      return true;
    }
    const clearedAt = shelf.readSaved<number>('cleared') ?? -Infinity;
    if (clearedAt >= (this.heldSince.get(id) ?? Infinity)) {
      // It was cleared on purpose, so no copy may stay behind.
      shelf.cancel(key);
      this.writtenHere.delete(id);
      return this.work.delete(id);
    }
    // Something else wiped or spoilt it, and this tab has the only copy.
    if (mine) shelf.write(key, mine);
    return false;
  }

  private hold(id: string, work: SavedAnswer): void {
    this.work.set(id, work);
    this.heldSince.set(id, this.now());
  }

  private keep(
    id: string,
    work: SavedAnswer | undefined,
    reason: string,
  ): void {
    if (!work) return;
    const { files } = work;
    if (this.versions(id).some((kept) => sameFiles(kept.files, files))) return;
    const keptAt = this.now();
    // A key of its own, which no other tab will choose.
    const key = `earlier.${id}.${keptAt}-${Math.random().toString(36).slice(2)}`;
    this.shelf.write(key, { ...work, keptAt, reason });
  }
}
