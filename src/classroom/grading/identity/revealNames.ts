// After blind marking, a platform gives the same uploads under their names.
import type { Sender } from '../download/platformNames';
import { submissionsIn } from '../download/readDownload';
import type { Download } from '../download/readDownload';
import type { Submission } from '../download/Submission';

/** Once any upload is there under a name too, nobody is anonymous. */
export function withNamesRevealed(downloads: Download[]): Download[] {
  const all = submissionsIn(downloads);
  const senders = all.flatMap(({ sender }) => sender ?? []);
  const named = senders.filter(({ isAnonymous }) => !isAnonymous);
  const byBlindId = new Map<string, Sender>();
  for (const blind of senders.filter(({ isAnonymous }) => isAnonymous)) {
    const owner = named.find((each) => isSameUpload(each, blind));
    if (owner) byBlindId.set(blind.id, owner);
  }
  if (byBlindId.size === 0) return downloads;

  const revealed = (submission: Submission): Submission => {
    const { sender: blind, attempts } = submission;
    if (!blind?.isAnonymous) return submission;
    const { name, id, others } = byBlindId.get(blind.id) ?? blind;
    const sender = { ...blind, name, id, others, isAnonymous: false };
    // The named copy counts. This one may have had a name hidden in its code.
    const namedTimes = all
      .filter((each) => !each.sender?.isAnonymous && each.sender?.id === id)
      .flatMap((each) => each.attempts.map(({ time }) => time));
    return {
      ...submission,
      sender: { ...sender, blindId: blind.id },
      attempts: attempts.filter(({ time }) => !namedTimes.includes(time)),
    };
  };
  return downloads.map((download) => ({
    ...download,
    submissions: download.submissions.map(revealed),
  }));
}

/** Canvas keeps an upload's number, and Moodle a participant's. */
function isSameUpload(named: Sender, blind: Sender): boolean {
  if (named.platform !== blind.platform) return false;
  if (blind.platform === 'Moodle') return named.id === blind.id;
  return !!blind.upload && named.upload === blind.upload;
}
