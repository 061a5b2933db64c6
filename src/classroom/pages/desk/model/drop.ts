// Reads the files that a teacher gives the desk. It changes nothing.
import { count } from '../../../checker/count';
import type { Course } from '../../../checker/Course';
import type { Assignment } from '../../../coursework/Assignment';
import { decodeText } from '../../../coursework/decodeText';
import { InputError } from '../../../coursework/InputError';
import { reasonFor } from '../../../grading/download/DownloadScan';
import { isTableFile, senderOf } from '../../../grading/download/platformNames';
import { submissionsIn } from '../../../grading/download/readDownload';
import type { Download } from '../../../grading/download/readDownload';
import { readPicked } from '../../../grading/download/readPicked';
import type { PickedFile } from '../../../grading/download/readPicked';
import { sizeOf, sortByAssignment } from '../../../grading/batches';
import { looksLikeMarking, Marking } from '../../../grading/marking/Marking';
import { looksLikeClassFile, readClassFile } from './classFile';
import type { SavedClass } from './classFile';
import { newId } from './DeskData';
import type { RosterFile } from './DeskData';
import { isWorksheet, rosterFile } from './rosters';

const mostBytes = 400_000_000;

export type DropItem = {
  id: string;
  name: string;
  /** The one that it names. */
  assignment?: Assignment;
} & (
  | { kind: 'work'; downloads: Download[]; isTutorial: boolean }
  | { kind: 'marking'; marking: Marking }
  | { kind: 'roster' | 'worksheet'; file: RosterFile }
  | { kind: 'class'; saved: SavedClass }
);

export interface Drop {
  items: DropItem[];
  /** Why the other files are of no use. */
  problems: string[];
}

/** Hand-ins, rosters, markings and saved classes may come in one drop. */
export async function readDrop(
  files: PickedFile[],
  course: Course,
  signal?: AbortSignal,
): Promise<Drop> {
  const drop: Drop = { items: [], problems: [] };
  const add = async (read: () => Promise<DropItem[]>): Promise<void> => {
    try {
      drop.items.push(...(await read()));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      drop.problems.push(error.message);
    }
  };
  const work: PickedFile[] = [];
  for (const each of files) {
    const reader = await readerOf(each, files.length === 1);
    if (reader) await add(async () => [reader(await bytesOf(each.file))]);
    else work.push(each);
  }
  if (work.length > 0) await add(() => workIn(work, course, signal));
  return drop;
}

/** Text is cells that were pasted. */
export function rosterItem(name: string, data: Uint8Array | string): DropItem {
  const file = rosterFile(name, data);
  const kind = isWorksheet(file) ? 'worksheet' : 'roster';
  return { id: newId(), name, kind, file };
}

/** None if the file may be a student's. */
async function readerOf(
  { path: name, file }: PickedFile,
  isAlone: boolean,
): Promise<((bytes: Uint8Array) => DropItem) | undefined> {
  if (name.includes('/')) return;
  const id = newId();
  // Among hand-ins, a text file is more likely a student's note.
  const isList = isAlone && /(?<!\.ts)\.txt$/i.test(name) && !senderOf(name);
  if (isTableFile(name) || isList) {
    return (bytes) => rosterItem(name, bytes);
  }
  // If it cannot be read, the reader of hand-ins will say so.
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => '');
  if (senderOf(name)) return;
  const isMarking = looksLikeMarking(start);
  if (!isMarking && !looksLikeClassFile(start)) return;
  return (bytes) => {
    try {
      if (!isMarking) {
        const saved = readClassFile(new TextDecoder().decode(bytes));
        return { id, name, kind: 'class', saved };
      }
      const marking = Marking.read(decodeText(bytes));
      const { assignment } = marking;
      return { id, name, kind: 'marking', marking, assignment };
    } catch (error) {
      throw new InputError(`Cannot read ${name}. ${reasonFor(error)}`);
    }
  };
}

async function workIn(
  files: PickedFile[],
  course: Course,
  signal?: AbortSignal,
): Promise<DropItem[]> {
  const downloads = await readPicked(files, { course, signal });
  if (submissionsIn(downloads).length === 0) {
    const why = downloads.flatMap(({ unplaced }) => unplaced).slice(0, 5);
    throw new InputError(
      `No student’s work was found in ${nameOf(files)}. ${why.join(' ')}`,
    );
  }
  // A download's own name gives nobody away if the marking is anonymous.
  const isOne = topsOf(files).length === 1;
  return sortByAssignment(downloads).map((batch) => ({
    kind: 'work',
    id: newId(),
    name: isOne ? downloads[0].name : count(sizeOf(batch), 'upload'),
    assignment: batch.assignment,
    downloads: batch.downloads,
    isTutorial: batch.kind === 'tutorial',
  }));
}

function topsOf(files: PickedFile[]): string[] {
  return [...new Set(files.map(({ path }) => path.split('/')[0]))];
}

function nameOf(files: PickedFile[]): string {
  const tops = topsOf(files);
  return tops.length > 1 ? count(tops.length, 'file') : tops[0];
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= mostBytes) return new Uint8Array(await file.arrayBuffer());
  throw new InputError(`${file.name} is over ${mostBytes / 1e6} MB.`);
}
