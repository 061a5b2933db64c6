import { InputError } from '../../coursework/InputError';
import { zipEntries } from '../../coursework/zip';
import type { Source } from '../../coursework/zip';
import { oneLine } from '../text';
import { anonymised, withBlindMarking } from './anonymity';
import type { FolderEntry } from './Entry';
import { leftovers, withoutProjectSource } from './leftovers';
import { sortIntoUploads } from './uploads';
import { senderOf } from './platformNames';
import { submissionOf } from './Submission';
import type { Attempt, Submission } from './Submission';
import { reasonFor, DownloadScan } from './DownloadScan';
import type { Reading } from './DownloadScan';
import { withReceipts } from './receipts';

/** All that is kept of a zip or a folder. It is plain data. */
export interface Download {
  name: string;
  submissions: Submission[];
  /** What belongs to no student, with the reason. */
  unplaced: string[];
  remarks: string[];
}

export function submissionsIn(downloads: Download[]): Submission[] {
  return downloads.flatMap(({ submissions }) => submissions);
}

export function attemptsIn(downloads: Download[]): Attempt[] {
  return submissionsIn(downloads).flatMap(({ attempts }) => attempts);
}

/** Reads a zip or the entries of a folder, or throws an InputError. */
export async function readDownload(
  contents: Source | Iterable<FolderEntry>,
  name: string,
  reading: Reading,
): Promise<Download> {
  const scan = new DownloadScan(reading);
  const found = await scan
    .of('read' in contents ? zipEntries(contents) : contents)
    .catch((error: unknown) => {
      throw new InputError(`Cannot read ${name}. ${reasonFor(error)}`);
    });
  const { uploads, unplaced, remarks } = sortIntoUploads(
    withoutProjectSource(found),
    name,
  );
  if (scan.hasOldNames) {
    remarks.push(
      'Some names in the zip are not UTF-8. They were read as western ' +
        'European (code page 850), so check their spelling.',
    );
  }
  return {
    name: senderOf(name)?.isAnonymous ? 'one upload' : oneLine(name),
    submissions: withBlindMarking(withReceipts(uploads))
      .map(submissionOf)
      .map(anonymised),
    unplaced: leftovers(unplaced, Infinity),
    remarks,
  };
}
