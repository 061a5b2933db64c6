import type { Course } from '../../checker/Course';
import { decodeText } from '../../coursework/decodeText';
import {
  isProjectFile,
  manifestName,
  readManifest,
  tutorialFolder,
} from '../../coursework/handIn';
import { InputError } from '../../coursework/InputError';
import {
  readWorkspaceSettings,
  settingsPath,
} from '../../coursework/workspaceSettings';
import type { WorkspaceSettings } from '../../coursework/workspaceSettings';
import { memorySource, zipEntries } from '../../coursework/zip';
import type { Source, ZipEntry } from '../../coursework/zip';
import { isClutter } from '../../checker/clutter';
import { blobSource, isWithin, isZipName, pathOf } from './Entry';
import type { Entry, Path } from './Entry';
import { splitAnswerPath } from './FoundFile';
import type { AnswerPath, FoundFile, FoundWork } from './FoundFile';
import { Budget, PastLimit, pastLimit, refuseOver } from './limits';
import { looseAnswer, namesakesOf } from './looseFiles';
import { isReceiptName, readReceipt } from './receipts';

export interface Reading {
  course: Course;
  signal?: AbortSignal;
  /** Called after each zip in the download. */
  onRead?(): void;
  /** Keeps a big zip from within a zip. The default is a Blob. */
  setAside?(zip: ZipEntry): Promise<Source>;
}

/** Where an entry is. The download has no budget, but each zip in it has. */
interface Within {
  top: Path;
  zipDepth: number;
  budget?: Budget;
}

const mostInMemory = 5_000_000;
const mostInSmallFile = 100_000;

/** Goes once through a download, and reads only what may be graded. */
export class DownloadScan {
  hasOldNames = false;
  private readonly found = new Map<string, FoundFile>();
  private readonly settings = new Map<string, WorkspaceSettings>();
  private readonly budgets = new WeakMap<FoundWork, Budget>();

  constructor(private readonly reading: Reading) {}

  /** Throws only if the download itself cannot be read. */
  async of(
    entries: Iterable<Entry> | AsyncIterable<Entry>,
  ): Promise<FoundFile[]> {
    await this.list(entries, { top: [], zipDepth: 0 });
    return [...this.found.values()].map((each) =>
      each.kind === 'work'
        ? { ...each, settings: this.settings.get(each.path.join('/')) }
        : each,
    );
  }

  private async list(
    entries: Iterable<Entry> | AsyncIterable<Entry>,
    within: Within,
  ): Promise<void> {
    const { top, budget } = within;
    // Only hand-in.json says whether these are a project, and it may be last.
    const later: [Entry, Path][] = [];
    for await (const entry of entries) {
      this.reading.signal?.throwIfAborted();
      budget?.spend('entries');
      if (!budget && 'hasOldName' in entry) {
        this.hasOldNames ||= entry.hasOldName;
      }
      const own = pathOf(entry);
      const path = [...top, ...own];
      const clutter = own.findIndex(isClutter);
      const escape = path.indexOf('..');
      if (escape >= 0) {
        const rest = path.slice(escape).join('/');
        this.add({ kind: 'outside', path: [...path.slice(0, escape), rest] });
      } else if (clutter >= 0) {
        this.add({ kind: 'folder', path: path.slice(0, top.length + clutter) });
        if (own.slice(clutter).join('/') === settingsPath) {
          await this.readSettings(entry, path.slice(0, -2));
        }
      } else {
        budget?.spend('files');
        if (own.includes(tutorialFolder) && own.at(-1) !== manifestName) {
          later.push([entry, path]);
        } else await this.take(entry, path, within);
      }
    }
    for (const [entry, path] of later) await this.take(entry, path, within);
  }

  private async take(entry: Entry, path: Path, within: Within): Promise<void> {
    const { budget } = within;
    const name = path.at(-1);
    const answer = this.inProject(path) ?? splitAnswerPath(path);
    const top = name === manifestName ? path.slice(0, -1) : answer?.top;
    try {
      if ('error' in entry) throw entry.error;
      refuseOver('folderDepth', path.length);
      if (entry.kind !== 'file') this.add({ kind: entry.kind, path });
      else if (isZipName(name)) await this.openZip(entry, path, within);
      else if (isReceiptName(name)) await this.takeReceipt(entry, path);
      else if (!top) await this.takeLoose(entry, path, budget);
      else if (this.found.has(key('refused', top))) return;
      else if (answer) await this.readAnswer(entry, path, answer, budget);
      else {
        const work = this.workAt(top);
        work.manifest = readManifest(await this.text(entry, work, budget));
      }
    } catch (error) {
      this.reading.signal?.throwIfAborted();
      // Past a limit, the rest of the student's zip is not looked at.
      if (budget && error instanceof PastLimit) throw error;
      this.refuse(top ?? path.slice(0, 40), error);
    }
  }

  private async openZip(
    entry: Entry,
    path: Path,
    { zipDepth, budget = new Budget() }: Within,
  ): Promise<void> {
    refuseOver('zipDepth', zipDepth + 1);
    budget.spend('zips');
    if ('unpackTo' in entry) budget.spend('zipBytes', entry.size);
    const zip = await this.open(entry);
    try {
      this.add({ kind: 'folder', path });
      const within = { top: path, zipDepth: zipDepth + 1, budget };
      await this.list(zipEntries(zip), within);
    } finally {
      await zip.close?.();
    }
    this.reading.onRead?.();
  }

  private async open(entry: Entry): Promise<Source> {
    if ('open' in entry) return entry.open();
    if (entry.size <= mostInMemory) return memorySource(await entry.read());
    return (this.reading.setAside ?? inBlob)(entry);
  }

  private async readAnswer(
    entry: Entry,
    path: Path,
    { top, id, file }: AnswerPath,
    budget?: Budget,
  ): Promise<void> {
    const work = this.workAt(top);
    const excess = pastLimit('fileBytes', entry.size);
    if (excess) {
      work.tooBig.push(id);
      const reason = `${excess} So ${id} is left out.`;
      return this.add({ kind: 'file', path, reason });
    }
    const text = await this.text(entry, work, budget);
    const files =
      id === tutorialFolder ? (work.project ??= {}) : (work.answers[id] ??= {});
    if ((files[file] ?? text) !== text) {
      throw new InputError(`It has two different files called ${id}/${file}.`);
    }
    files[file] = text;
    work.time = Math.max(work.time, entry.time);
  }

  private async readSettings(entry: Entry, workspace: Path): Promise<void> {
    if (entry.kind !== 'file' || entry.size > mostInSmallFile) return;
    try {
      const settings = readWorkspaceSettings(decodeText(await entry.read()));
      this.settings.set(workspace.join('/'), settings);
    } catch (error) {
      // The answers are still good, and only name no assignment.
      if (!(error instanceof InputError)) throw error;
    }
  }

  private async takeReceipt(entry: Entry, path: Path): Promise<void> {
    const isSmall = entry.size <= mostInSmallFile;
    const text = isSmall ? decodeText(await entry.read()) : '';
    this.add({ kind: 'file', path, receipt: readReceipt(text) });
  }

  private async takeLoose(
    entry: Entry,
    path: Path,
    budget?: Budget,
  ): Promise<void> {
    const namesakes = namesakesOf(path, this.reading.course.exercises);
    if (namesakes.length === 0) return this.add({ kind: 'file', path });
    const reason = pastLimit('fileBytes', entry.size);
    if (reason) return this.add({ kind: 'file', path, reason });
    const work = { ...emptyWork(path), time: entry.time };
    const text = await this.text(entry, work, budget);
    const answers = looseAnswer(text, namesakes);
    this.add({ kind: 'file', path, loose: answers && { ...work, answers } });
  }

  /** A workspace that is in no zip has a budget of its own. */
  private async text(
    entry: Entry,
    work: FoundWork,
    budget?: Budget,
  ): Promise<string> {
    refuseOver('fileBytes', entry.size);
    if (!budget) {
      budget = this.budgets.get(work) ?? new Budget();
      this.budgets.set(work, budget);
      budget.spend('files');
    }
    budget.spend('answerBytes', entry.size);
    return decodeText(await entry.read());
  }

  private inProject(path: Path): AnswerPath | undefined {
    for (const [at, id] of path.entries()) {
      if (id !== tutorialFolder) continue;
      const [top, file] = [path.slice(0, at), path.slice(at + 1).join('/')];
      const work = this.found.get(key('work', top));
      const isProject = work?.kind === 'work' && work.manifest?.tutorial;
      if (isProject && isProjectFile(file)) return { top, id, file };
    }
  }

  private workAt(path: Path): FoundWork {
    const known = this.found.get(key('work', path));
    if (known?.kind === 'work') return known;
    const work = emptyWork(path);
    this.add(work);
    return work;
  }

  /** Half of a submission would earn a wrong mark, so none of it is kept. */
  private refuse(path: Path, error: unknown): void {
    const reason = reasonFor(error);
    if (isZipName(path.at(-1))) {
      for (const [at, each] of this.found) {
        if (isWithin(each.path, path)) this.found.delete(at);
      }
    }
    this.found.delete(key('work', path));
    this.add({ kind: 'refused', path, reason });
  }

  private add(each: FoundFile): void {
    this.found.set(key(each.kind, each.path), each);
  }
}

function emptyWork(path: Path): FoundWork {
  return { kind: 'work', path, answers: {}, tooBig: [], time: 0 };
}

function key(kind: FoundFile['kind'], path: Path): string {
  return [kind, ...path].join('/');
}

/** A browser keeps a big Blob on its disk. */
async function inBlob(zip: ZipEntry): Promise<Source> {
  const { readable, writable } = new TransformStream<Uint8Array>();
  const [, blob] = await Promise.all([
    zip.unpackTo(writable),
    // If both fail, it is the zip's error that says why.
    new Response(readable).blob().catch(() => new Blob()),
  ]);
  return blobSource(blob);
}

/** Throws the error again if it is not about the file. */
export function reasonFor(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { syscall, code, name } = Object(error);
  if (code === 'ENOENT' || name === 'NotFoundError') {
    return 'There is no such file or folder.';
  }
  if (!syscall && name !== 'NotReadableError') throw error;
  return `The system would not open it (${syscall ? code : name}).`;
}
