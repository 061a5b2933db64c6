import { sameFiles } from '../../../checker/answerFiles';
import type { Files } from '../../../checker/Course';
import { groupBy } from '../../../coursework/groupBy';
import { indexKey } from './StoredEntry';
import type { StoredEntry, SavedFiles } from './StoredEntry';
import type { Store } from './Store';

export const passedReason = 'Passed';

/** Files as they once were. */
export interface Version extends SavedFiles {
  keptAt: number;
}

/**
 * One author's work in one area: the lab, the tutorial or a test. An item is
 * an exercise or a project.
 *
 * A tab writes only over what it typed itself. Every other change is a new
 * entry, so whatever it replaces stays as an earlier version.
 */
export class StudentWork {
  readonly prefix: string;
  /** By item, the key that this tab's typing goes to. */
  private readonly drafts = new Map<string, string>();
  /** By item, the key of the last pass that this tab kept. */
  private readonly passes = new Map<string, string>();
  private byItem?: Map<string, StoredEntry[]>;
  private isUsed = false;

  constructor(
    readonly store: Store,
    readonly authorId: string,
    readonly area: string,
  ) {
    this.prefix = `${authorId}/${area}/`;
    store.changed.on(() => (this.byItem = undefined));
  }

  /** Empty if they have given none. */
  get name(): string {
    return String(this.store.get(indexKey('name', this.authorId))?.data ?? '');
  }

  rename(name: string): void {
    this.store.set(indexKey('name', this.authorId), name);
  }

  /** The one that was last changed comes first. */
  items(): string[] {
    return [...this.entries().keys()];
  }

  /** The latest work on any of these items. */
  present(...items: string[]): SavedFiles | undefined {
    return this.presentEntry(items)?.data as SavedFiles | undefined;
  }

  /** The latest comes first, and no text comes twice. */
  versions(...items: string[]): Version[] {
    const present = this.presentEntry(items);
    const all = this.entriesOf(items)
      .filter((entry) => entry !== present)
      .map(({ data, time }) => ({ ...(data as SavedFiles), keptAt: time }));
    const withReasons = all.filter(({ reason }) => reason);
    const presentFiles = this.present(...items)?.files ?? {};
    return all.filter((version) => {
      const isSame = ({ files }: Version): boolean =>
        sameFiles(files, version.files);
      if (!version.reason && sameFiles(version.files, presentFiles))
        return false;
      return version === (withReasons.find(isSame) ?? all.find(isSame));
    });
  }

  /** For typing, and whatever else the editor can take back. */
  edit(item: string, files: Files, about?: unknown): void {
    const isOwn = this.drafts.get(item) === this.presentEntry([item])?.key;
    if (!isOwn) this.drafts.delete(item);
    this.writeDraft(item, { files, changedAt: this.store.now(), about });
  }

  /** Goes on with quite other files. */
  replace(item: string, { files, changedAt, about }: SavedFiles): void {
    this.drafts.delete(item);
    this.writeDraft(item, { files, changedAt, about });
  }

  /** Keeps a copy among the earlier versions. */
  keep(item: string, saved: SavedFiles, reason: string): void {
    this.write(this.newKey(item), { ...saved, reason });
  }

  /** Typing on at an answer that has passed does not make more versions. */
  keepPassed(item: string, files: Files): void {
    const isKept = this.versions(item).some(
      (version) => version.reason && sameFiles(version.files, files),
    );
    if (isKept) return;
    const last = this.store.get(this.passes.get(item) ?? '');
    const isMore = last && onlyAdds((last.data as SavedFiles).files, files);
    const key = isMore ? last.key : this.newKey(item);
    this.passes.set(item, key);
    this.write(key, {
      files,
      changedAt: this.store.now(),
      reason: passedReason,
    });
  }

  /**
   * Anything small that a page wants to remember. Its reader checks it. It is
   * not work, so it does not put its author among the browser's students.
   */
  note(name: string): unknown {
    return this.store.get(`${this.prefix}note/${name}`)?.data;
  }

  setNote(name: string, data: unknown): void {
    this.store.set(`${this.prefix}note/${name}`, data);
  }

  private writeDraft(item: string, saved: SavedFiles): void {
    const key = this.drafts.get(item) ?? this.newKey(item);
    this.drafts.set(item, key);
    this.write(key, saved);
  }

  private write(key: string, saved: SavedFiles): void {
    if (!this.isUsed) {
      this.isUsed = true;
      this.store.set(indexKey('used', this.authorId, this.area), true);
    }
    this.store.set(key, saved);
  }

  private newKey(item: string): string {
    return `${this.prefix}work/${item}/${this.store.uniqueName()}`;
  }

  private presentEntry(items: string[]): StoredEntry | undefined {
    return this.entriesOf(items).find(({ data }) => !Object(data).reason);
  }

  private entriesOf(items: string[]): StoredEntry[] {
    return items
      .flatMap((item) => this.entries().get(item) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  private entries(): Map<string, StoredEntry[]> {
    return (this.byItem ??= groupBy(
      this.store.entries(`${this.prefix}work/`),
      ({ key }) => key.split('/')[3],
    ));
  }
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
