import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../coursework/InputError';
import { jsonText } from '../../coursework/stored';
import { changeTogether, inFolder } from '../disk';

export const feedbackFolder = 'feedback';
/** Lists what `grade` wrote, which is all that it may ever replace. */
const ledgerFile = '.falling-classes-results.json';
const ledgerFormat = 1;
const lockFile = '.falling-classes.lock';
const resultName =
  /^((grades|gradebook|tutorial)\.csv|(report|tutorial)\.html|gradebook\.xls|feedback\.zip|feedback\/[^/\\]+\.txt)$/;

const ledgerShape = v.object({
  format: v.literal(ledgerFormat),
  files: v.array(v.pipe(v.string(), v.regex(resultName))),
  /** Set while they are written, so that what broke off can be done again. */
  isUnfinished: v.optional(v.boolean()),
});

type Ledger = Omit<v.InferOutput<typeof ledgerShape>, 'format'>;

/** The files that `grade` wrote into a folder. */
export function resultsIn(folder: string): string[] {
  return readLedger(folder)?.files ?? [];
}

/** It only ever holds the results of one run. */
export class ResultsFolder {
  constructor(
    readonly path: string,
    private readonly force: boolean,
  ) {}

  /** Throws if these may not be written. Gives the files that they replace. */
  check(files: string[]): string[] {
    const { path } = this;
    const ledger = readLedger(path);
    if (!ledger && this.has(ledgerFile)) {
      throw new InputError(
        `${join(path, ledgerFile)} is damaged, or from a newer version. ` +
          'Choose another --out.',
      );
    }
    const earlier = ledger?.files.filter((file) => this.has(file)) ?? [];
    const foreign = files.find((f) => this.has(f) && !earlier.includes(f));
    if (foreign) {
      throw new InputError(
        `${join(path, foreign)} is in the way, and grade has no record of ` +
          'writing it. Move it, or choose another --out.',
      );
    }
    if (earlier.length > 0 && !this.force && !ledger?.isUnfinished) {
      throw new InputError(
        `${path} already holds results. Choose another --out, or add ` +
          '--force to replace them, with any changes that you made to them.',
      );
    }
    earlier.filter((file) => file.endsWith('.csv')).forEach(this.checkUnlocked);
    return earlier;
  }

  /** The teacher's own files among the feedback. */
  foreignFeedback(): string[] {
    if (!this.has(feedbackFolder)) return [];
    const ours = resultsIn(this.path);
    return readdirSync(join(this.path, feedbackFolder)).filter(
      (name) => !ours.includes(`${feedbackFolder}/${name.normalize()}`),
    );
  }

  async publish(files: Record<string, string | Uint8Array>): Promise<void> {
    const { path } = this;
    mkdirSync(path, { recursive: true });
    // Only here, since loading it changes what Ctrl+C does.
    const { lock } = await import('proper-lockfile');
    const unlock = await lock(path, {
      lockfilePath: join(path, lockFile),
      retries: { retries: 600, factor: 1, minTimeout: 100 },
    });
    try {
      // Another run may have finished since this one began.
      const names = Object.keys(files).sort();
      const earlier = this.check(names.filter((name) => !name.includes('/')));
      const gone = earlier.filter((file) => !names.includes(file));
      const during = { files: [...gone, ...names], isUnfinished: true };
      changeTogether(inFolder(path, ledgerOf(during)));
      changeTogether([
        ...gone.map((file) => ({ path: join(path, file) })),
        ...inFolder(path, { ...files, ...ledgerOf({ files: names }) }),
      ]);
    } finally {
      await unlock();
    }
  }

  private has(file: string): boolean {
    return existsSync(join(this.path, file));
  }

  /** On Windows, Excel locks the file that it shows. */
  private readonly checkUnlocked = (file: string): void => {
    const path = join(this.path, file);
    try {
      closeSync(openSync(path, 'r+'));
    } catch {
      throw new InputError(`Cannot replace ${path}. Is it open, or read-only?`);
    }
  };
}

function readLedger(folder: string): Ledger | undefined {
  try {
    const text = readFileSync(join(folder, ledgerFile), 'utf8');
    return v.parse(ledgerShape, JSON.parse(text));
  } catch {
    // Whether missing or damaged, it vouches for no file.
  }
}

function ledgerOf(ledger: Ledger): Record<string, string> {
  return { [ledgerFile]: jsonText({ format: ledgerFormat, ...ledger }) };
}
