import * as v from 'valibot';
import { Emitter } from '../../../../ui/Emitter';
import { groupBy } from '../../../coursework/groupBy';
import { newAuthorId } from '../../../coursework/handIn';
import type { Test } from '../../../coursework/papers/Paper';
import { parseJson } from '../../../coursework/stored';
import { authorOfKey, indexKey, indexPrefix } from './StoredEntry';
import { moveOldWork, removeOldWork } from './moveOldWork';
import type { Store } from './Store';
import { StudentWork } from './StudentWork';
import type { TextStorage } from './TextStorage';

/** Somebody whose name or work is in this browser. */
export interface Author {
  id: string;
  /** Empty if they have given none. */
  name: string;
  /** Those in which they have files. */
  areas: string[];
  /** When they last began to work here. */
  usedAt: number;
}

const visitKey = 'falling-classes.visit';
const visitShape = v.object({
  format: v.literal(1),
  authorId: v.string(),
  area: v.string(),
  seenAt: v.number(),
});

/** Enough for a reload or a link. After longer, it may be another student. */
const longestBreak = 60 * 1000;
/** The same for a page that stays open, and that nobody touches. */
const longestPause = 10 * 60 * 1000;

/** Who is at this tab. Changing student moves nothing. */
export class StudentSession {
  /** Undefined while the page has to ask who is there. */
  work?: StudentWork;
  /** `work` is another's, or nobody's. */
  readonly changed = new Emitter();

  /** Nobody was asked, as the browser held no work. */
  private isAssumed = false;
  private removalSeen?: number;
  private touchedAt = 0;

  /** `store` has loaded its index. `tabStorage` lasts as long as the tab. */
  constructor(
    readonly store: Store,
    private readonly tabStorage: TextStorage,
    readonly area: string,
  ) {
    store.changed.on(() => {
      if (this.work && this.isInDoubt(this.work.authorId)) this.leave();
    });
  }

  /** A test goes on only with whoever was last at this very test. */
  async start(test?: Test): Promise<void> {
    await moveOldWork(this.store, test);
    const visit = this.lastVisit();
    if (visit && (!test || visit.area === this.area)) {
      await this.choose(visit.authorId);
    } else if (!test && this.authors().length === 0) {
      await this.choose(newAuthorId());
    } else {
      this.work = undefined;
      this.changed.emit();
    }
  }

  /** The one who last worked here comes first. */
  authors(): Author[] {
    const entries = this.store
      .entries(indexPrefix)
      .filter(({ key }) => /^index\/(name|used)\//.test(key));
    const byAuthor = groupBy(entries, ({ key }) => authorOfKey(key));
    return [...byAuthor].map(([id, its]) => ({
      id,
      name: String(this.store.get(indexKey('name', id))?.data ?? ''),
      areas: its.flatMap(({ key }) => key.split('/')[3] ?? []),
      usedAt: its[0].time,
    }));
  }

  /** Any author's work, to look at. */
  async workOf(id: string, area = this.area): Promise<StudentWork> {
    const work = new StudentWork(this.store, id, area);
    await this.store.load(work.prefix);
    return work;
  }

  /** Goes on as this author. `name` is given to one who has none. */
  async choose(id: string, name = ''): Promise<StudentWork> {
    const work = await this.workOf(id);
    if (name && !work.name) work.rename(name);
    this.begin(work);
    return work;
  }

  leave(): void {
    this.work = undefined;
    this.tabStorage.remove(visitKey);
    this.changed.emit();
  }

  /** Deletes an author's name and all their work, in every area. */
  async remove(id: string): Promise<void> {
    await this.store.load(indexPrefix, `${id}/`);
    removeOldWork(this.store, id);
    this.store.set(indexKey('removed', id), true);
    await this.store.flush();
  }

  /** Whoever touches the page now may be another student. */
  get isUnattended(): boolean {
    const pause = Math.abs(this.store.now() - this.touchedAt);
    if (!this.work || pause < longestPause) return false;
    return this.authors().length > 0;
  }

  touch(): void {
    this.touchedAt = this.store.now();
  }

  /** So that a reload, or the next page in this tab, need not ask again. */
  rememberVisit(): void {
    if (!this.work || this.isUnattended) return;
    const { authorId, area } = this.work;
    const visit = { format: 1, authorId, area, seenAt: this.store.now() };
    this.tabStorage.set(visitKey, JSON.stringify(visit));
  }

  private begin(work: StudentWork): void {
    this.work = work;
    this.isAssumed = this.authors().length === 0;
    this.removalSeen = this.removedAt(work.authorId);
    this.touch();
    this.rememberVisit();
    this.changed.emit();
  }

  private lastVisit(): v.InferOutput<typeof visitShape> | undefined {
    const visit = parseJson(this.tabStorage.get(visitKey) ?? '');
    if (!v.is(visitShape, visit)) return;
    const { authorId, seenAt } = visit;
    const isRecent = Math.abs(this.store.now() - seenAt) < longestBreak;
    const isGone = this.removedAt(authorId) && !this.isKnown(authorId);
    return isRecent && !isGone ? visit : undefined;
  }

  /** Their work was removed, or another tab has begun before this one did. */
  private isInDoubt(id: string): boolean {
    if (this.removedAt(id) !== this.removalSeen) return true;
    this.isAssumed &&= !this.isKnown(id);
    return this.isAssumed && this.authors().length > 0;
  }

  private isKnown(id: string): boolean {
    return this.authors().some((author) => author.id === id);
  }

  private removedAt(id: string): number | undefined {
    return this.store.get(indexKey('removed', id))?.time;
  }
}
