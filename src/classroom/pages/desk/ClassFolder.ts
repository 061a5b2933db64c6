import type { Verdict } from '../../checker/Verdict';
import type { Download } from '../../grading/download/readDownload';
import { Marking } from '../../grading/marking/Marking';
import { erase, keysFrom, loadValue, save } from './storage';

/** What is written on a class's folder. The bulk is stored apart. */
export interface ClassSummary {
  id: string;
  name: string;
  changedAt: number;
  /** One for each time that the teacher added work. */
  additions: { key: string; name: string }[];
  roster?: { key: string; name: string; content: Uint8Array | string };
  /** Where the marks go in the gradebook. */
  column?: string;
  scale?: number;
}

interface Judged {
  checker: string;
  verdicts: Map<string, Verdict>;
}

/** One class as this browser keeps it. Another tab may have it open too. */
export class ClassFolder {
  readonly marking = new Marking();
  private readonly work = new Map<string, Download[]>();
  private judged?: Judged;
  private isStored = false;

  constructor(
    public cover: ClassSummary = {
      id: newKey(),
      name: '',
      changedAt: 0,
      additions: [],
    },
  ) {}

  /** Every class, beginning with the one that was changed last. */
  static async covers(): Promise<ClassSummary[]> {
    const keys = await keysFrom('class/');
    const covers = keys
      .filter((key) => key.endsWith('/cover'))
      .map(loadValue<ClassSummary>);
    return (await Promise.all(covers))
      .flatMap((cover) => cover ?? [])
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  get downloads(): Download[] {
    return this.cover.additions.flatMap(({ key }) => this.work.get(key) ?? []);
  }

  async add(name: string, downloads: Download[]): Promise<void> {
    const key = newKey();
    this.work.set(key, downloads);
    await save(this.key(`work/${key}`), () => downloads);
    await this.change((cover) => ({
      name: cover.name || name,
      additions: [...cover.additions, { key, name }],
    }));
  }

  async remove(key: string): Promise<void> {
    await this.change(({ additions }) => ({
      additions: additions.filter((each) => each.key !== key),
    }));
    await erase(this.key(`work/${key}`));
  }

  async change(
    edit: (cover: ClassSummary) => Partial<ClassSummary>,
  ): Promise<void> {
    const before = this.cover;
    const apply = (cover = before): ClassSummary =>
      (this.cover = { ...cover, ...edit(cover), changedAt: Date.now() });
    // It holds for this sitting even if the browser will not store it.
    apply();
    this.isStored = (await save(this.key('cover'), apply)) || this.isStored;
    await this.loadWork();
  }

  /** Whatever another tab has stored meanwhile is merged, and not lost. */
  async saveMarking(): Promise<void> {
    if (this.cover.changedAt === 0) await this.change(() => ({}));
    await save<string>(this.key('marking'), (stored) => {
      if (stored) this.marking.merge(Marking.read(stored));
      return this.marking.text();
    });
  }

  /** For the caller to add to. They hold only for the `checker` that gave them. */
  async verdicts(checker: string): Promise<Map<string, Verdict>> {
    const stored = await loadValue<Judged>(this.key('verdicts'));
    if (this.judged?.checker !== checker) {
      this.judged = { checker, verdicts: new Map() };
    }
    const { verdicts } = this.judged;
    if (stored?.checker === checker) {
      stored.verdicts.forEach((verdict, key) => verdicts.set(key, verdict));
    }
    return verdicts;
  }

  async saveVerdicts(): Promise<void> {
    await save(this.key('verdicts'), () => this.judged);
  }

  /** Catches up with the browser's copy, and says what has become of it. */
  async refresh(): Promise<'same' | 'changed' | 'forgotten'> {
    const cover = await loadValue<ClassSummary>(this.key('cover'));
    if (!cover) return this.isStored ? 'forgotten' : 'same';
    this.isStored = true;
    const isNewer = cover.changedAt > this.cover.changedAt;
    if (isNewer) this.cover = cover;
    await this.loadWork();
    const text = await loadValue<string>(this.key('marking'));
    const isMarked = !!text && this.marking.merge(Marking.read(text));
    return isNewer || isMarked ? 'changed' : 'same';
  }

  forget(): Promise<void> {
    return erase(this.key(''));
  }

  private async loadWork(): Promise<void> {
    for (const { key } of this.cover.additions) {
      if (this.work.has(key)) continue;
      this.work.set(key, (await loadValue(this.key(`work/${key}`))) ?? []);
    }
  }

  private key(part: string): string {
    return `class/${this.cover.id}/${part}`;
  }
}

export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
