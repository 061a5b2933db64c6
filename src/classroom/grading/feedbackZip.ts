import { groupBy } from '../coursework/groupBy';
import { nameForFile } from '../coursework/names';
import { writeZip } from '../coursework/zip';
import { isZipName } from './download/Entry';
import type { Sender } from './download/platformNames';
import { feedbackText } from './feedback';
import { listText, oneLine } from './text';
import { titleOf } from './Row';
import type { Row } from './Row';

/** In the form that the class's platform takes back in one upload. */
export async function feedbackZip(
  rows: Row[],
): Promise<{ zip: Uint8Array; notes: string[] }> {
  const owed = rows.filter((row) => row.source || commentsOn(row).length > 0);
  const platform = owed
    .map(({ sender }) => sender?.platform)
    .find((each) => each === 'Canvas' || each === 'Moodle');
  const taken = new Set<string>();
  const pathOf = (row: Row): string | undefined => {
    if (platform === 'Canvas') return canvasPath(row.sender);
    if (platform === 'Moodle') return moodlePath(row);
    return feedbackName(row, taken);
  };

  const files: Record<string, string | Uint8Array> = {};
  const withoutFile: Row[] = [];
  const withoutComments: Row[] = [];
  for (const [path, readers] of groupBy(owed, pathOf)) {
    const whole = path && textForAll(readers);
    const text = whole || (path && textForAll(readers.map(uncommented)));
    if (!whole) withoutComments.push(...readers);
    if (!path || !text) withoutFile.push(...readers);
    else if (isZipName(path))
      files[path] = await writeZip({ 'feedback.txt': text });
    else files[path] = text;
  }
  const notes = withoutComments.flatMap((row) =>
    commentsOn(row).map(
      (comment) =>
        `No file can carry your comment to ${titleOf(row)}: “${oneLine(comment, Infinity)}”`,
    ),
  );
  if (withoutFile.length > 0) {
    const names = listText(withoutFile.map(titleOf), Infinity);
    notes.unshift(
      `feedback.zip has nothing for these, who have no upload of their own in ${platform} that it can answer: ${names}.`,
    );
  }
  return { zip: await writeZip(files), notes };
}

/** A team has one file, which may hold only what is the same for them all. */
function textForAll(readers: Row[]): string | undefined {
  if (readers.length === 1) return feedbackText(readers[0]);
  const name = readers[0].sender?.name ?? '';
  const [text, another] = new Set(
    readers.map((row) => feedbackText({ ...row, name, id: '' })),
  );
  return another ? undefined : text;
}

function commentsOn({ comment, cells }: Row): string[] {
  return [comment, ...cells.map((cell) => cell.comment)].flatMap(
    (each) => each || [],
  );
}

function uncommented(row: Row): Row {
  const cells = row.cells.map((cell) => ({ ...cell, comment: undefined }));
  return { ...row, cells, comment: undefined };
}

/** The student sees it under their upload's name, so it is of that type. */
function canvasPath(sender?: Sender): string | undefined {
  if (sender?.platform !== 'Canvas' || !sender.upload) return;
  const { name, id, upload, isLate, isAnonymous, fileName = '' } = sender;
  const type = isZipName(fileName) ? 'zip' : /\.(ts|txt)$/i.exec(fileName)?.[1];
  const late = isLate ? ['LATE'] : [];
  const who = isAnonymous ? [...late, name] : [name, ...late];
  return type && [...who, id, upload, `feedback.${type}`].join('_');
}

function moodlePath({ sender, name, moodleNumber }: Row): string | undefined {
  // A worksheet knows the number of one whose work came another way.
  const owner =
    sender?.platform === 'Moodle' ? sender : { name, id: moodleNumber };
  if (!owner.id) return;
  const plain = owner.name.replace(/[_/\\]/g, ' ');
  return `${plain}_${owner.id}_assignsubmission_file_/feedback.txt`;
}

/**
 * A name that every system can store, and that is not yet in `taken`.
 * Windows and macOS ignore case, so `taken` is in lower case.
 */
export function feedbackName(
  { name, id }: { name: string; id: string },
  taken: Set<string>,
): string {
  const stem = [nameForFile(name, 40) || 'student', nameForFile(id, 20)]
    .filter(Boolean)
    .join('-')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1-student');
  for (let number = 1; ; number++) {
    const file = `${stem}${number > 1 ? `_${number}` : ''}.txt`;
    if (taken.has(folded(file))) continue;
    taken.add(folded(file));
    return file;
  }
}

/** Through upper case, so that σ and ς, or ı and i, count as one letter. */
export function folded(name: string): string {
  return name.normalize().toUpperCase().toLowerCase();
}
