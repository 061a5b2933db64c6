import { groupBy } from '../coursework/groupBy';
import { writeZip } from '../coursework/zip';
import { isZipName } from './download/Entry';
import type { Sender } from './download/platformNames';
import { feedbackText } from './feedback';
import { listText } from './text';
import { titleOf } from './Row';
import type { Row } from './Row';

/** In the form that the class's platform takes back in one upload. */
export async function feedbackZip(
  rows: Row[],
): Promise<{ zip: Uint8Array; notes: string[] }> {
  const owed = rows.filter(({ source }) => source);
  const platform = owed
    .map(({ sender }) => sender?.platform)
    .find((each) => each === 'Canvas' || each === 'Moodle');
  const taken = new Set<string>();
  const pathOf = (row: Row): string | undefined => {
    if (platform === 'Canvas') return canvasPath(row.sender);
    if (platform === 'Moodle') return moodlePath(row);
    return feedbackName(row, taken);
  };
  const byPath = groupBy(owed, pathOf);
  const files: Record<string, string | Uint8Array> = {};
  for (const [path, sharing] of byPath) {
    if (!path) continue;
    // The members of a group have one folder between them.
    const text = sharing.map(feedbackText).join('\n\n');
    files[path] = isZipName(path)
      ? await writeZip({ 'feedback.txt': text })
      : text;
  }
  const left = listText(byPath.get(undefined)?.map(titleOf) ?? [], Infinity);
  const note = `feedback.zip has nothing for these, who have no upload in ${platform} that it can answer: ${left}.`;
  return { zip: await writeZip(files), notes: left ? [note] : [] };
}

/** The student sees it under their upload's name, so it is of that type. */
function canvasPath(sender?: Sender): string | undefined {
  if (!sender?.upload) return;
  const { name, id, upload, isLate, isAnonymous, fileName = '' } = sender;
  const type = isZipName(fileName) ? 'zip' : /\.(ts|txt)$/i.exec(fileName)?.[1];
  const late = isLate ? ['LATE'] : [];
  const who = isAnonymous ? [...late, name] : [name, ...late];
  return type && [...who, id, upload, `feedback.${type}`].join('_');
}

function moodlePath({ sender, name, id, person }: Row): string | undefined {
  // A worksheet knows the number of one whose work came another way.
  const listed = person?.startsWith('roster/Moodle/')
    ? { name, id }
    : undefined;
  const owner = sender?.platform === 'Moodle' && sender.id ? sender : listed;
  if (!owner) return;
  const plain = owner.name.replace(/[_/\\]/g, ' ');
  return `${plain}_${owner.id}_assignsubmission_file/feedback.txt`;
}

/**
 * A name that every system can store, and that is not yet in `taken`.
 * Windows and macOS ignore case, so `taken` is in lower case.
 */
export function feedbackName(
  { name, id }: { name: string; id: string },
  taken: Set<string>,
): string {
  const words = (text: string): string[] =>
    text.match(/[\p{L}\p{M}\d]+/gu) ?? [];
  const short = [...words(name).join('-')].slice(0, 40).join('') || 'student';
  const stem = [short, ...words(id.slice(0, 20))]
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
