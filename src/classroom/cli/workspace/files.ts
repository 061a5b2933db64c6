import { closeSync, lstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { isAnswerFile } from '../../checker/answerFiles';
import { decodeText } from '../../coursework/decodeText';
import type { SavedAnswer } from '../../coursework/handIn';
import { handInLimits } from '../../coursework/handInLimits';

/** In any encoding, this much is over the limits, so the rest is not read. */
const mostBytes = 3 * handInLimits.fileBytes;

/** A link is no folder: a submission must not reach files outside itself. */
export function isFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The paths of the files that count as the answer, with forward slashes. */
export function answerPaths(folder: string, prefix = ''): string[] {
  if (!isFolder(folder)) return [];
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const [path, full] = [prefix + name, join(folder, name)];
      // Asked file by file, because a listing calls cloud files links.
      const stats = lstatSync(full, { throwIfNoEntry: false });
      if (stats?.isFile()) return isAnswerFile(path) ? [path] : [];
      const mayHoldAnswers = isAnswerFile(`${path}/a.ts`);
      return mayHoldAnswers ? answerPaths(full, `${path}/`) : [];
    });
}

export function readAnswer(folder: string): SavedAnswer {
  const answer: SavedAnswer = { files: {}, changedAt: 0 };
  for (const path of answerPaths(folder)) {
    const { size, mtimeMs } = lstatSync(join(folder, path));
    answer.files[path] = readText(join(folder, path), size);
    answer.changedAt = Math.max(answer.changedAt, Math.round(mtimeMs));
  }
  return answer;
}

function readText(path: string, size: number): string {
  const bytes = new Uint8Array(Math.min(size, mostBytes));
  const file = openSync(path, 'r');
  try {
    return decodeText(bytes.subarray(0, readSync(file, bytes)));
  } finally {
    closeSync(file);
  }
}
