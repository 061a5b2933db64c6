// Sorts what a download holds into one pile for each student.
import { isWithin, isZipName } from './download/Entry';
import type { Path } from './download/Entry';
import type { Find, FoundWork } from './download/Survey';
import { isNamedIn, oneLine, pathText, withoutZip } from './names';
import { senderOf } from './platformNames';
import type { Sender } from './platformNames';

export interface Pile {
  /** The student's folder or zip, or the first of them. */
  path: Path;
  /** The name to go by if nothing gives a better one. */
  label: string;
  sender?: Sender;
  finds: Find[];
}

export interface Sorted {
  piles: Pile[];
  /** What is in no student's folder or zip. */
  loose: Find[];
  remarks: string[];
}

export function sortIntoPiles(finds: Find[], downloadName: string): Sorted {
  const sorted: Sorted = { piles: [], loose: [], remarks: [] };

  /** `from` is the depth at which names begin to tell students apart. */
  const split = (all: Find[], top: Path, from: number): void => {
    const isHere = ({ path, kind }: Find): boolean =>
      path.length === top.length ||
      (path.length === top.length + 1 &&
        !senderOf(path[top.length]) &&
        !['work', 'folder', 'refused'].includes(kind));
    const own = all.find(
      (find) => isWork(find) && find.path.length === top.length,
    );
    const isOwn = (find: Find): boolean =>
      isHere(find) || (!!own && /^exercises$/i.test(find.path[top.length]));
    const here = all.filter(isOwn);
    if (own) add(here, top, from);
    else sorted.loose.push(...here);

    const below = all.filter((find) => !isOwn(find));
    const children = groupBy(below, ({ path }) => path[top.length]);
    for (const [name, inside] of children) {
      const path = [...top, name];
      const sender = senderOf(name);
      // A download often has everything in one more folder.
      const isWrapper = children.size === 1 && !own;
      if (sender) {
        add(inside, path, from, sender);
      } else if (isWrapper && name === withoutZip(downloadName)) {
        split(inside, path, path.length);
      } else if (isOneStudent(inside, path)) {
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
    inside: Find[],
    path: Path,
    from: number,
    sender?: Sender,
  ): void => {
    const label = withoutZip(path.slice(from).join('/') || downloadName);
    sorted.piles.push({ path, label, sender, finds: inside });
  };

  const remarkOn = (inside: Find[], path: Path, from: number): void => {
    const works = inside.filter(isWork).filter((work) => !hasSender(work));
    if (path.length > from + 1 || works.every(signatureOf)) return;
    sorted.remarks.push(
      `${pathText(path)} holds several workspaces, and each has a row. ` +
        'If they are attempts by one student, count only one.',
    );
  };

  const isOneWorkspace = finds.some((f) => isWork(f) && f.path.length === 0);
  if (isOneWorkspace && isOneStudent(finds, []))
    add(finds, [], 0, senderOf(downloadName));
  else split(finds, [], 0);
  return { ...sorted, piles: joinPiles(withoutFalseSenders(sorted.piles)) };
}

export function isWork(find: Find): find is FoundWork {
  return find.kind === 'work';
}

/** The name inside a hand-in, or '' if there is none. */
export function signatureOf(find: Find): string {
  return isWork(find) ? oneLine(find.manifest?.name ?? '') : '';
}

function hasSender({ path }: Find): boolean {
  return path.some(senderOf);
}

/** In doubt the answer is no: a row too many loses nobody's marks. */
function isOneStudent(finds: Find[], top: Path): boolean {
  const works = finds.filter(isWork);
  // Beside real work, a photo such as img_12_345_b.png is no sign of Canvas.
  const isSign = (find: Find): boolean => !works.length || find.kind !== 'file';
  if (finds.filter(isSign).some(hasSender)) return false;
  const names = new Set(works.map((w) => signatureOf(w).toLowerCase()));
  names.delete('');
  if (names.size > 1) return false;
  const [name] = names;
  const outermost = finds.filter(
    (find) =>
      (isWork(find) || find.kind === 'refused') &&
      !works.some((work) => work !== find && isWithin(find.path, work.path)),
  );
  const copies = outermost.map(({ path }) =>
    withoutZip(path[top.length] ?? '').replace(/( \(\d+\)|( -)? copy)+$/i, ''),
  );
  const isCopies =
    new Set(copies).size === 1 &&
    new Set(outermost.map(({ path }) => path[top.length])).size ===
      outermost.length;
  return (
    outermost.length <= 1 ||
    isCopies ||
    outermost.every(signatureOf) ||
    (name !== undefined && isNamedIn(name, top.at(-1) ?? ''))
  );
}

/**
 * Canvas never gives two files one number, so lab_1_2_ada.zip and
 * lab_1_2_bo.zip are not two attempts by a student called "lab".
 */
function withoutFalseSenders(piles: Pile[]): Pile[] {
  const uploadOf = ({ sender }: Pile): string =>
    [sender?.name, sender?.id, sender?.upload].join('/');
  const uploads = groupBy(piles, uploadOf);
  return piles.map((pile) => {
    const upload = pile.sender?.upload;
    if (upload === undefined) return pile;
    // One upload can be in two downloads, but then its number is a long one.
    const names = uploads
      .get(uploadOf(pile))
      ?.map(({ path }) => path.slice(upload < 100 ? 0 : -1).join('/'))
      .map(withoutZip);
    return new Set(names).size > 1 ? { ...pile, sender: undefined } : pile;
  });
}

/** Several files can be from one student. */
function joinPiles(piles: Pile[]): Pile[] {
  const groups = groupBy(piles, ({ path, sender, finds }) => {
    if (sender) return `sent/${sender.id}/${sender.name}`;
    const signed = finds.find(signatureOf);
    // Two students of one name are kept apart by a folder for each.
    const isBare =
      signed && (isZipName(path.at(-1)) || signed.path.length === path.length);
    const name = isBare
      ? `/${signatureOf(signed).toLowerCase()}`
      : withoutZip(path.at(-1) ?? '');
    return ['found', ...path.slice(0, -1), name].join('/');
  });
  return [...groups.values()].map((group) => ({
    ...group[0],
    finds: group.flatMap(({ finds }) => finds),
  }));
}

export function groupBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
