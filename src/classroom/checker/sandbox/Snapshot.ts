const pageWords = 4096;
/** Zeros this near to what is in use may be in use themselves. */
const margin = 32 * pageWords;

/**
 * A copy of the pages of a memory that are in use. The others are all zeros:
 * the stack that is not in use, and the heap that is not yet handed out.
 * Nothing reads either before it has written there.
 */
export class Snapshot {
  private readonly words: Int32Array;
  /** By where each begins. */
  private readonly pages = new Map<number, Int32Array>();

  /** Pages that are as they were in an `earlier` one are shared with it. */
  constructor(buffer: ArrayBufferLike, earlier?: Snapshot) {
    const words = (this.words = new Int32Array(buffer));
    let lastUsed = 0;
    for (let at = 0; at < words.length; at += pageWords) {
      if (isUsed(words, at)) lastUsed = at;
      if (at > lastUsed + margin) continue;
      const page = words.subarray(at, at + pageWords);
      const old = earlier?.pages.get(at);
      this.pages.set(at, old && isSame(page, old) ? old : page.slice());
    }
  }

  restore(): void {
    for (const [at, page] of this.pages) this.words.set(page, at);
  }

  /** Also wipes what runs have left elsewhere, as `withChanges` needs. */
  restoreAlone(): void {
    this.words.fill(0);
    this.restore();
  }

  withChanges(): Snapshot {
    return new Snapshot(this.words.buffer, this);
  }
}

/** This page or the next. What is in use is seldom zero, so a sample will do. */
function isUsed(words: Int32Array, at: number): boolean {
  for (let i = 0; i < 2 * pageWords; i += 61) if (words[at + i]) return true;
  return false;
}

function isSame(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0; i < pageWords; i++) if (a[i] !== b[i]) return false;
  return true;
}
