import type { Exercise } from '../../../checker/Course';
import type { Verdict } from '../../../checker/Verdict';
import type { CheckerClient } from '../../../checker/worker/CheckerClient';
import { readOrLeaveOut } from '../../../coursework/authoring/leftOut';
import type { LeftOut } from '../../../coursework/authoring/leftOut';
import { fingerprint } from '../../../coursework/fingerprint';
import type { HomeworkMark } from '../../../tutorial/HomeworkMark';
import type { ClassAssignment } from '../model/DeskData';
import type { DeskDatabase } from './DeskDatabase';

/** It holds only for one version of the checker and of each own exercise. */
interface CheckerCache {
  version: string;
  /** The teacher's exercises, with their recordings. */
  own: Exercise[];
  leftOut: LeftOut[];
  verdicts: Map<string, Verdict>;
  marks: Map<string, HomeworkMark>;
}

/** What the checker has worked out for each assignment. All can be made again. */
export class CheckerCaches {
  private readonly caches = new Map<string, CheckerCache>();
  private readonly storedSizes = new WeakMap<CheckerCache, number>();

  constructor(
    private readonly database: DeskDatabase,
    private readonly checkerVersion: string,
    private readonly checker: CheckerClient,
  ) {}

  /** For the caller to add to. */
  async of({ id, versions }: ClassAssignment): Promise<CheckerCache> {
    const version = this.checkerVersion + fingerprint(JSON.stringify(versions));
    const known = this.caches.get(id);
    if (known?.version === version) return known;
    const found = Object(await this.database.readCache(id));
    // An exercise that was left out is tried again: it may have run out of time.
    const isUsable = found.version === version && !found.leftOut?.length;
    const stored = isUsable ? found : {};
    const read = await Promise.all(
      Object.entries(stored.own ? {} : versions).map(([name, folder]) =>
        readOrLeaveOut(name, folder, this.checker),
      ),
    );
    const cache: CheckerCache = {
      version,
      own: stored.own ?? read.map(({ exercise }) => exercise),
      leftOut: read.flatMap(({ leftOut }) => leftOut),
      verdicts: new Map(stored.verdicts),
      marks: new Map(stored.marks),
    };
    this.caches.set(id, cache);
    this.storedSizes.set(cache, sizeOf(cache));
    return cache;
  }

  /** Those that have grown, but for the one that is still growing. */
  async store(exceptId?: string): Promise<void> {
    for (const [id, cache] of this.caches) {
      const size = sizeOf(cache);
      if (id === exceptId || size === this.storedSizes.get(cache)) continue;
      const json = {
        ...cache,
        verdicts: [...cache.verdicts],
        marks: [...cache.marks],
      };
      if (await this.database.writeCache(id, json))
        this.storedSizes.set(cache, size);
    }
  }
}

function sizeOf({ verdicts, marks }: CheckerCache): number {
  return verdicts.size + marks.size;
}
