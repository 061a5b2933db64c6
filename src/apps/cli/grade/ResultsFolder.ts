import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../UserError';

export const gradesFile = 'grades.csv';
export const reportFile = 'report.html';
export const feedbackFolder = 'feedback';
/** Lists what `grade` wrote, which is all that it may ever replace. */
const ledgerFile = '.falling-classes-results.json';
const ledgerFormat = 1;

/** Results are drafted aside, so a run that breaks off spoils nothing. */
export class ResultsFolder {
  private readonly earlier: string[];
  private readonly written = new Set<string>();
  private drafts?: string;

  constructor(
    readonly path: string,
    force: boolean,
  ) {
    this.earlier = this.readLedger().filter((file) => this.has(file));
    const foreign = [gradesFile, reportFile].find(
      (file) => this.has(file) && !this.earlier.includes(file),
    );
    if (foreign) {
      throw new UserError(
        `${join(path, foreign)} is in the way, and grade has no record of ` +
          'writing it. Move it, or choose another --out.',
      );
    }
    if (this.earlier.length > 0 && !force) {
      throw new UserError(
        `${path} already holds results. Choose another --out, or add ` +
          '--force to replace them, with any changes that you made to them.',
      );
    }
    this.checkUnlocked();
  }

  /** The teacher's own files among the feedback. */
  foreignFeedback(): string[] {
    if (!this.has(feedbackFolder)) return [];
    return readdirSync(join(this.path, feedbackFolder)).filter(
      (name) => !this.earlier.includes(`${feedbackFolder}/${name.normalize()}`),
    );
  }

  /** Where to write a file of the results until `publish`. */
  draft(file: string): string {
    this.written.add(file);
    return this.scratch(file);
  }

  scratch(file: string): string {
    if (!this.drafts) {
      mkdirSync(this.path, { recursive: true });
      this.drafts = mkdtempSync(join(this.path, '.unfinished-'));
      mkdirSync(join(this.drafts, feedbackFolder));
    }
    return join(this.drafts, file);
  }

  publish(): void {
    this.checkUnlocked();
    mkdirSync(join(this.path, feedbackFolder), { recursive: true });
    // Should this break off, the next run still knows every file as its own.
    this.writeLedger([...this.earlier, ...this.written]);
    for (const file of this.earlier) {
      rmSync(join(this.path, file), { force: true });
    }
    for (const file of this.written) {
      renameSync(this.scratch(file), join(this.path, file));
    }
    this.writeLedger([...this.written].sort());
  }

  discardDrafts(): void {
    if (this.drafts) rmSync(this.drafts, { recursive: true, force: true });
  }

  private has(file: string): boolean {
    return existsSync(join(this.path, file));
  }

  /** On Windows, Excel locks the file that it shows. */
  private checkUnlocked(): void {
    if (!this.has(gradesFile)) return;
    const path = join(this.path, gradesFile);
    try {
      closeSync(openSync(path, 'r+'));
    } catch {
      throw new UserError(`Cannot replace ${path}. Is it open, or read-only?`);
    }
  }

  private readLedger(): string[] {
    if (!this.has(ledgerFile)) return [];
    const path = join(this.path, ledgerFile);
    const isResult = (file: string): boolean =>
      /^(grades\.csv|report\.html|feedback\/[^/\\]+\.txt)$/.test(file);
    try {
      const { format, files } = JSON.parse(readFileSync(path, 'utf8'));
      if (format === ledgerFormat && files.every(isResult)) return files;
    } catch {
      // The message below is as true of a file that is not JSON.
    }
    throw new UserError(
      `${path} is damaged, or from a newer version. Choose another --out.`,
    );
  }

  private writeLedger(files: string[]): void {
    const json = JSON.stringify({ format: ledgerFormat, files }, null, 2);
    writeFileSync(join(this.path, ledgerFile), `${json}\n`);
  }
}
