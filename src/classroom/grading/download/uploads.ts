// Sorts what a download holds into uploads, none of which has two owners.
import { groupBy } from '../../coursework/groupBy';
import { isPartOf, nameKey } from '../../coursework/names';
import { oneLine, pathText } from '../text';
import { isWithin, withoutZip } from './Entry';
import type { Path } from './Entry';
import { isWork } from './FoundFile';
import type { FoundFile } from './FoundFile';
import { hasSender, senderOf, versionOf } from './platformNames';
import type { Sender } from './platformNames';

export interface Upload {
  /** The student's folder or file. */
  path: Path;
  /** The name to go by if nothing gives a better one. */
  label: string;
  sender?: Sender;
  found: FoundFile[];
}

interface Sorted {
  uploads: Upload[];
  /** What is in no student's folder or zip. */
  unplaced: FoundFile[];
  remarks: string[];
}

/** The two folders of a Teams download. */
const submitted = /^Submitted files( ?\(\d+\))?(\.zip)?$/i;
const working = /^Working files$/i;

export function sortIntoUploads(
  found: FoundFile[],
  downloadName: string,
): Sorted {
  const sorted: Sorted = { uploads: [], unplaced: [], remarks: [] };

  /** `from` is the depth at which names begin to tell students apart. */
  const split = (all: FoundFile[], top: Path, from: number): void => {
    const isHere = ({ path, kind }: FoundFile): boolean =>
      path.length === top.length ||
      (path.length === top.length + 1 &&
        !senderOf(path[top.length]) &&
        !['work', 'folder', 'refused'].includes(kind));
    const own = all.find(
      (file) => isWork(file) && file.path.length === top.length,
    );
    const isOwn = (file: FoundFile): boolean =>
      isHere(file) ||
      (!!own && /^(exercises|tutorial)$/i.test(file.path[top.length]));
    const here = all.filter(isOwn);
    if (own) add(here, top, from);
    else sorted.unplaced.push(...here);

    const below = all.filter((file) => !isOwn(file));
    const children = groupBy(below, ({ path }) => path[top.length]);
    const isTeams = submitted.test(top.at(-1) ?? downloadName);
    for (const [name, inside] of children) {
      const path = [...top, name];
      const sender = inside
        .map((file) => senderOf(name, file.path[path.length]))
        .find(Boolean);
      // A download often has everything in one more folder.
      const isWrapper = children.size === 1 && !own;
      if (sender) {
        add(inside, path, from, sender);
      } else if (working.test(name)) {
        sorted.remarks.push(
          `${pathText(path)} is not handed in, and is not graded.`,
        );
      } else if (submitted.test(name)) {
        split(inside, path, path.length);
      } else if (isTeams) {
        add(inside, path, from, { platform: 'Teams', name, id: '' });
      } else if (isWrapper && name === withoutZip(downloadName)) {
        split(inside, path, path.length);
      } else if (isOneStudent(inside, path, !isWrapper)) {
        add(inside, path, from);
      } else if (isWrapper) {
        split(inside, path, from === top.length ? path.length : from);
      } else {
        remarkOn(inside, path, from);
        split(inside, path, from);
      }
    }
  };

  const add = (
    inside: FoundFile[],
    path: Path,
    from: number,
    sender?: Sender,
  ): void => {
    const label = withoutZip(path.slice(from).join('/') || downloadName);
    sorted.uploads.push({ path, label, sender, found: inside });
  };

  const remarkOn = (inside: FoundFile[], path: Path, from: number): void => {
    const works = inside.filter(isWork).filter((work) => !isFromPlatform(work));
    if (path.length > from + 1 || works.every(typedNameOf)) return;
    sorted.remarks.push(
      `${pathText(path)} holds several workspaces, and each has a row. ` +
        'If they are attempts by one student, count only one.',
    );
  };

  // The download may be just one student's file.
  const sender = senderOf(downloadName);
  const isOneWorkspace = found.some((f) => isWork(f) && f.path.length === 0);
  if ((sender || isOneWorkspace) && isOneStudent(found, [], true)) {
    add(found, [], 0, sender);
  } else split(found, [], 0);
  return { ...sorted, uploads: withoutFalseSenders(sorted.uploads) };
}

/** The name inside a hand-in, or '' if there is none. */
export function typedNameOf(file: FoundFile): string {
  return isWork(file) ? oneLine(file.manifest?.name ?? '') : '';
}

function isFromPlatform({ path }: FoundFile): boolean {
  return hasSender(path) || path.some((name) => submitted.test(name));
}

/**
 * In doubt it returns false: a row too many loses nobody's marks.
 * `isOwnFolder` is false for a download's only folder, which may hold the
 * whole class.
 */
function isOneStudent(
  found: FoundFile[],
  top: Path,
  isOwnFolder: boolean,
): boolean {
  const works = found.filter(isWork);
  // Beside real work, a photo such as img_12_345_b.png is no sign of Canvas.
  const isSign = (file: FoundFile): boolean =>
    !works.length || file.kind !== 'file' || !!file.loose;
  if (found.filter(isSign).some(isFromPlatform)) return false;
  const names = new Set(works.map((w) => nameKey(typedNameOf(w))));
  names.delete('');
  if (names.size > 1) return false;
  const [name] = names;
  const authors = new Set(works.flatMap((w) => w.manifest?.authorId ?? []));
  const outermost = found.filter(
    (file) =>
      (isWork(file) ||
        file.kind === 'refused' ||
        (file.loose && file.path.length > top.length + 1)) &&
      !works.some((work) => work !== file && isWithin(file.path, work.path)),
  );
  const paths = outermost.map(({ path }) => path.slice(top.length));
  return (
    outermost.length <= 1 ||
    areCopies(paths) ||
    areVersions(paths) ||
    (isOwnFolder && outermost.every(typedNameOf) && authors.size <= 1) ||
    (name !== undefined && isPartOf(name, top.at(-1) ?? ''))
  );
}

/** Such as "work" and "work - Copy". */
function areCopies(paths: Path[]): boolean {
  const names = paths.map(([name = '']) => name);
  const originals = names.map((name) =>
    withoutZip(name).replace(/( \(\d+\)|( -)? copy)+$/i, ''),
  );
  return new Set(originals).size === 1 && new Set(names).size === names.length;
}

/** Such as "Lab/Version 1" and "Lab/Version 2". */
function areVersions(paths: Path[]): boolean {
  const parents = paths.map((path) => path.slice(0, path.findIndex(versionOf)));
  return (
    paths.every((path) => path.some(versionOf)) &&
    new Set(parents.map((path) => path.join('/'))).size === 1
  );
}

/**
 * Canvas never gives two files one number, so lab_1_2_ada.zip and
 * lab_1_2_bo.zip are not two attempts by a student called "lab".
 */
function withoutFalseSenders(uploads: Upload[]): Upload[] {
  const numberOf = ({ sender }: Upload): string =>
    [sender?.name, sender?.id, sender?.upload].join('/');
  const sharing = groupBy(uploads, numberOf);
  return uploads.map((upload) => {
    const { platform, upload: number, isAnonymous } = upload.sender ?? {};
    if (platform !== 'Canvas' || !number || isAnonymous) return upload;
    // One upload can be in two downloads, but then its number is a long one.
    const names = sharing
      .get(numberOf(upload))
      ?.map(({ path }) => path.slice(+number < 100 ? 0 : -1).join('/'))
      .map((name) => withoutZip(name).replace('_LATE_', '_'));
    return new Set(names).size > 1 ? { ...upload, sender: undefined } : upload;
  });
}
