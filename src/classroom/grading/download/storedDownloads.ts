import * as v from 'valibot';
import { readAssignment } from '../../coursework/Assignment';
import { readShape } from '../../coursework/stored';
import { platforms } from './platformNames';
import type { Download } from './readDownload';

const texts = v.array(v.string());
const files = v.record(v.string(), v.string());

const reading = {
  platform: v.picklist(platforms),
  name: v.string(),
  id: v.string(),
  isLate: v.optional(v.boolean()),
  isAnonymous: v.optional(v.boolean()),
  // Earlier releases stored a number.
  upload: v.optional(
    v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  ),
  fileName: v.optional(v.string()),
};

const attempt = v.object({
  source: v.string(),
  form: v.picklist(['hand-in', 'workspace', 'file']),
  answers: v.record(v.string(), files),
  tutorial: v.optional(v.object({ about: v.unknown(), files })),
  paper: v.optional(v.unknown()),
  time: v.number(),
  authorId: v.optional(v.string()),
  assignment: v.optional(v.pipe(v.unknown(), v.transform(readAssignment))),
  version: v.optional(v.number()),
  versionFolder: v.optional(v.string()),
  isLate: v.optional(v.boolean()),
});

const submission = v.object({
  source: v.string(),
  sender: v.optional(
    v.object({ ...reading, others: v.optional(v.array(v.object(reading))) }),
  ),
  signature: v.string(),
  label: v.string(),
  home: v.string(),
  attempts: v.array(attempt),
  notes: texts,
  hasRefused: v.boolean(),
});

const download = v.object({
  name: v.string(),
  submissions: v.array(submission),
  unplaced: texts,
  remarks: texts,
});

/** Downloads as any release stored them, or an InputError. */
export function readStoredDownloads(stored: unknown): Download[] {
  return readShape('The stored work', v.array(download), stored);
}
