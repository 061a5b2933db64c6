import { openSync, statSync } from 'node:fs';
import { isAnswerFile } from '../../../checker/answerFiles';
import type { Files } from '../../../checker/curriculum';
import { decodeText } from '../../decodeText';
import { manifestName, readManifest } from '../../handIn';
import type { Manifest } from '../../handIn';
import { InputError } from '../../InputError';
import { isClutter, isWithin, isZipName } from './Entry';
import type { Entry, Path } from './Entry';
import { folderEntries } from '../../../apps/cli/grade/folderEntries';
import { Budget, OverLimit, refuseOver } from './limits';
import { fileSource } from './Source';
import { zipEntries } from './zipEntries';

/** A workspace or a hand-in: whatever holds `exercises/NN-name/`. */
export interface FoundWork {
  kind: 'work';
  path: Path;
  /** By the name of the exercise's folder. */
  answers: Map<string, Files>;
  manifest?: Manifest;
  /** When an answer file last changed. */
  time: number;
}

/** Anything else. `refused` may be work, but could not be read. */
export interface Other {
  kind: 'folder' | 'file' | 'link' | 'outside' | 'refused';
  path: Path;
  reason?: string;
}

export type Find = FoundWork | Other;

/** Goes once through a download, and reads only answers and hand-in.json. */
export class Survey {
  hasOldNames = false;
  private readonly finds = new Map<string, Find>();
  private readonly budgets = new WeakMap<FoundWork, Budget>();

  constructor(private readonly onRead: () => void = () => {}) {}

  /** Throws only if the download itself cannot be read. */
  async of(download: string, except = ''): Promise<Find[]> {
    if (statSync(download).isDirectory()) {
      const onError = this.refuse.bind(this);
      await this.list(folderEntries(download, except, onError), [], 0);
    } else {
      const zip = fileSource(openSync(download, 'r'));
      await this.list(zipEntries(zip), [], 0).finally(zip.close);
    }
    return [...this.finds.values()];
  }

  /** The download has no budget. Each zip or workspace in it gets one. */
  private async list(
    entries: Iterable<Entry>,
    top: Path,
    zipDepth: number,
    budget?: Budget,
  ): Promise<void> {
    for (const entry of entries) {
      budget?.spend('entries');
      if (entry.hasOldName && !budget) this.hasOldNames = true;
      const path = [...top, ...entry.path];
      const clutter = entry.path.findIndex(isClutter);
      const escape = path.indexOf('..');
      if (escape >= 0) {
        const rest = path.slice(escape).join('/');
        this.add({ kind: 'outside', path: [...path.slice(0, escape), rest] });
      } else if (clutter >= 0) {
        this.add({ kind: 'folder', path: path.slice(0, top.length + clutter) });
      } else {
        budget?.spend('files');
        await this.take(entry, path, zipDepth, budget);
      }
    }
  }

  private async take(
    entry: Entry,
    path: Path,
    zipDepth: number,
    budget?: Budget,
  ): Promise<void> {
    const name = path.at(-1);
    const answer = splitAnswerPath(path);
    const top = name === manifestName ? path.slice(0, -1) : answer?.top;
    try {
      refuseOver('folderDepth', path.length);
      if (entry.kind !== 'file') this.add({ kind: entry.kind, path });
      else if (isZipName(name))
        await this.openZip(entry, path, zipDepth, budget);
      else if (top) this.read(entry, top, answer, budget);
      else this.add({ kind: 'file', path });
    } catch (error) {
      // Past a limit, the rest of the student's zip is not looked at.
      if (budget && error instanceof OverLimit) throw error;
      this.refuse(top ?? path.slice(0, 40), error);
    }
  }

  private async openZip(
    entry: Entry,
    path: Path,
    zipDepth: number,
    budget = new Budget(),
  ): Promise<void> {
    refuseOver('zipDepth', zipDepth + 1);
    budget.spend('zips');
    if (entry.isPacked) budget.spend('zipBytes', entry.size);
    const zip = await entry.open();
    this.add({ kind: 'folder', path });
    const entries = zipEntries(zip);
    await this.list(entries, path, zipDepth + 1, budget).finally(zip.close);
    this.onRead();
  }

  private read(
    entry: Entry,
    top: Path,
    answer: AnswerPath | undefined,
    budget?: Budget,
  ): void {
    if (this.finds.has(key('refused', top))) return;
    const work = this.workAt(top);
    refuseOver('fileBytes', entry.size);
    if (!budget) {
      budget = this.budgets.get(work) ?? new Budget();
      this.budgets.set(work, budget);
      budget.spend('files');
    }
    budget.spend('answerBytes', entry.size);
    const text = decodeText(entry.read());
    if (!answer) {
      work.manifest = readManifest(text);
      return;
    }
    const { id, file } = answer;
    const files = work.answers.get(id) ?? {};
    if ((files[file] ?? text) !== text) {
      throw new InputError(`It has two different files called ${id}/${file}.`);
    }
    files[file] = text;
    work.answers.set(id, files);
    work.time = Math.max(work.time, entry.time);
  }

  private workAt(path: Path): FoundWork {
    const known = this.finds.get(key('work', path));
    if (known?.kind === 'work') return known;
    const work: FoundWork = { kind: 'work', path, answers: new Map(), time: 0 };
    this.add(work);
    return work;
  }

  /** Half of a submission would earn a wrong mark, so none of it is kept. */
  private refuse(path: Path, error: unknown): void {
    const reason = reasonFor(error);
    if (isZipName(path.at(-1))) {
      for (const [at, find] of this.finds) {
        if (isWithin(find.path, path)) this.finds.delete(at);
      }
    }
    this.finds.delete(key('work', path));
    this.add({ kind: 'refused', path, reason });
  }

  private add(find: Find): void {
    this.finds.set(key(find.kind, find.path), find);
  }
}

interface AnswerPath {
  top: Path;
  id: string;
  file: string;
}

function splitAnswerPath(path: Path): AnswerPath | undefined {
  const at = exercisesAt(path);
  const file = path.slice(at + 2).join('/');
  if (at < 0 || !isAnswerFile(file)) return;
  return { top: path.slice(0, at), id: path[at + 1].toLowerCase(), file };
}

/** The last one, because a workspace may have been copied into itself. */
export function exercisesAt(path: Path): number {
  return path
    .map((name, at) => /^exercises\/\d\d-/i.test(`${name}/${path[at + 1]}`))
    .lastIndexOf(true);
}

function key(kind: Find['kind'], path: Path): string {
  return [kind, ...path].join('/');
}

/** Throws the error again if it is not about the file. */
export function reasonFor(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  if (code === 'ENOENT') return 'There is no such file or folder.';
  return `The system would not open it (${code}).`;
}
