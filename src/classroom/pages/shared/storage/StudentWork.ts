import { isAnswerFile, sameFiles } from '../../../checker/answerFiles';
import type { Files } from '../../../checker/Course';
import type { SavedAnswer } from '../../../coursework/handIn';
import { hasShape } from './format';
import type { SetAside, Version } from './format';
import { VersionedStorage } from '../../../../ui/storage/VersionedStorage';

/** Notebooks of different names, such as `lab`, share nothing. */
export function openNotebook(
  name: string,
  isPath = isAnswerFile,
  storage?: () => Storage,
  now?: () => number,
): StudentWork {
  const prefix = `falling-classes.${name}.`;
  const shelf = new VersionedStorage(
    prefix,
    (key, data) => hasShape(key, data, isPath),
    storage,
  );
  return new StudentWork(shelf, now);
}

/**
 * A student's work, by exercise id. Whatever takes the place of some work,
 * other than typing in the same tab, first keeps it as an earlier version.
 */
export class StudentWork {
  readonly work = new Map<string, SavedAnswer>();
  /** Exercises whose present text was written in this tab. */
  private readonly writtenHere = new Set<string>();
  /** When this tab came by each present text. */
  private readonly heldSince = new Map<string, number>();

  constructor(
    readonly shelf: VersionedStorage,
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
    const keys = ['work.', 'earlier.', 'aside.'].flatMap((kind) =>
      shelf.keys(kind),
    );
    return keys.some((key) => shelf.isWaiting(key));
  }

  /** When the last student's work was cleared or set aside. */
  get clearedAt(): number {
    return this.shelf.readSaved('cleared') ?? -Infinity;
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

  /** Typing on at an answer that has passed does not make more versions. */
  keepPassed(id: string, files: Files): void {
    const reason = 'Passed';
    const all = this.keyedVersions(id);
    if (all.some(([, kept]) => sameFiles(kept.files, files))) return;
    const [key, last] = all[0] ?? [];
    const isMore = last?.reason === reason && onlyAdds(last.files, files);
    this.keep(
      id,
      { files, changedAt: this.now() },
      reason,
      isMore ? key : undefined,
    );
  }

  /** The latest comes first. */
  versions(id: string): Version[] {
    return this.keyedVersions(id).map(([, version]) => version);
  }

  /** Other students' work, by the key that `changeStudent` takes. */
  setAside(): [string, SetAside][] {
    return this.newestFirst('aside.');
  }

  /**
   * Sets all of the present student's work aside, and brings back any that
   * was set aside under the name. With no room for that, it answers false.
   */
  changeStudent(name: string, key?: string): boolean {
    const { shelf } = this;
    const back = this.setAside().find(([its, aside]) =>
      key ? its === key : name && isSameTypedName(aside.name, name),
    );
    const entries = Object.fromEntries(
      this.ownKeys()
        .filter((each) => !/^(cleared|damaged)/.test(each))
        .map((each) => [each, shelf.read(each)])
        .filter(([, data]) => data !== undefined),
    );
    const keptAt = this.now();
    const aside = uniqueKey('aside', keptAt);
    if (this.work.size > 0)
      shelf.write(aside, { name: this.name, keptAt, entries });
    if (shelf.isWaiting(aside) && shelf.trouble === 'full') {
      shelf.cancel(aside);
      return false;
    }
    shelf.clear(Object.keys(entries), keptAt);
    this.work.clear();
    this.writtenHere.clear();
    for (const [its, data] of Object.entries<unknown>({
      ...back?.[1].entries,
      name,
    })) {
      shelf.write(its, data);
      if (its.startsWith('work.'))
        this.hold(its.slice('work.'.length), data as SavedAnswer);
    }
    if (back && shelf.trouble !== 'full') shelf.remove(back[0]);
    return true;
  }

  /** Work that was set aside is someone else's, and stays. */
  clear(): void {
    this.shelf.clear(this.ownKeys(), this.now());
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
    // If it was cleared on purpose, no copy may stay behind.
    const isCleared = this.clearedAt >= (this.heldSince.get(id) ?? Infinity);
    if (theirs) {
      shelf.cancel(key);
      if (this.writtenHere.delete(id) && !isCleared) {
        this.keep(id, mine, 'Before another tab changed it');
      }
      this.hold(id, theirs);
      return true;
    }
    if (isCleared) {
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
    this.heldSince.set(id, Math.max(this.now(), this.clearedAt + 1));
  }

  private ownKeys(): string[] {
    return this.shelf.keys('').filter((key) => !key.startsWith('aside.'));
  }

  private keyedVersions(id: string): [string, Version][] {
    return this.newestFirst(`earlier.${id}.`);
  }

  private newestFirst<Kept extends { keptAt: number }>(
    prefix: string,
  ): [string, Kept][] {
    return this.shelf
      .keys(prefix)
      .flatMap((key): [string, Kept][] => {
        const kept = this.shelf.read<Kept>(key);
        return kept ? [[key, kept]] : [];
      })
      .sort(([, a], [, b]) => b.keptAt - a.keptAt);
  }

  /** A text that is kept already moves to the top, and is not kept twice. */
  private keep(
    id: string,
    work: SavedAnswer | undefined,
    reason: string,
    key?: string,
  ): void {
    if (!work) return;
    const keptAt = this.now();
    key ??= this.keyedVersions(id).find(([, kept]) =>
      sameFiles(kept.files, work.files),
    )?.[0];
    this.shelf.write(key ?? uniqueKey(`earlier.${id}`, keptAt), {
      ...work,
      keptAt,
      reason,
    });
  }
}

/** No other tab will choose the same. */
function uniqueKey(start: string, time: number): string {
  return `${start}.${time}-${Math.random().toString(36).slice(2)}`;
}

/** Could the later files have been typed without deleting anything? */
function onlyAdds(earlier: Files, later: Files): boolean {
  return Object.entries(earlier).every(([path, text]) => {
    let next = 0;
    return text.split('').every((letter) => {
      next = (later[path] ?? '').indexOf(letter, next) + 1;
      return next > 0;
    });
  });
}

/** Capitals, accents and punctuation do not make another student. */
export function isSameTypedName(a: string, b: string): boolean {
  const options = { sensitivity: 'base', ignorePunctuation: true } as const;
  return a.localeCompare(b, 'en', options) === 0;
}
