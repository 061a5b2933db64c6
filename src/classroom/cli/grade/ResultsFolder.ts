import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../coursework/InputError';
import { changeTogether, inFolder } from '../disk';

export const feedbackFolder = 'feedback';
/** Lists what `grade` wrote, which is all that it may ever replace. */
const ledgerFile = '.falling-classes-results.json';
const ledgerFormat = 1;
const lockFile = '.falling-classes-lock';
const resultName =
  /^((grades|gradebook|tutorial)\.csv|(report|tutorial)\.html|feedback\.zip|feedback\/[^/\\]+\.txt)$/;

interface Ledger {
  files: string[];
  /** Set while they are written, so that what broke off can be done again. */
  isUnfinished?: boolean;
}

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
    while (!this.lock()) await setTimeout(100);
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
      rmSync(join(path, lockFile), { force: true });
    }
  }

  /** False while another run is writing. */
  private lock(): boolean {
    const lock = join(this.path, lockFile);
    try {
      writeFileSync(lock, `${process.pid}`, { flag: 'wx' });
      return true;
    } catch (error) {
      if (Object(error).code !== 'EEXIST') throw error;
      if (isAbandoned(lock)) rmSync(lock, { force: true });
      return false;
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

/** Was it left by a run that was killed? Writing never takes a minute. */
function isAbandoned(lock: string): boolean {
  try {
    const age = Math.abs(Date.now() - statSync(lock).mtimeMs);
    const pid = Number(readFileSync(lock, 'utf8'));
    // The signal 0 does nothing, but throws if there is no such process.
    if (pid > 0) process.kill(pid, 0);
    return age > (pid > 0 ? 60_000 : 2000);
  } catch (error) {
    return Object(error).code !== 'ENOENT';
  }
}

function readLedger(folder: string): Ledger | undefined {
  try {
    const json = JSON.parse(readFileSync(join(folder, ledgerFile), 'utf8'));
    const isResult = (file: string): boolean => resultName.test(file);
    if (json.format === ledgerFormat && json.files.every(isResult)) return json;
  } catch {
    // Whether missing or damaged, it vouches for no file.
  }
}

function ledgerOf(ledger: Ledger): Record<string, string> {
  const json = JSON.stringify({ format: ledgerFormat, ...ledger }, null, 2);
  return { [ledgerFile]: `${json}\n` };
}
