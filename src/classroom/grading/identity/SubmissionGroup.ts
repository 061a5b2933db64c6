import { groupBy } from '../../coursework/groupBy';
import type { Sender } from '../download/platformNames';
import type { Download } from '../download/readDownload';
import type { Submission } from '../download/Submission';
import { isSpellingOf, parseName } from '../../coursework/names';
import { oneLine } from '../text';
import type { RosterIndex } from './RosterIndex';

/** Submissions that are one student's, though it may not be known whose. */
export interface SubmissionGroup {
  key: string;
  /** The name that it goes by unless a roster has it. */
  name: string;
  sender?: Sender;
  submissions: Submission[];
  downloads: Download[];
}

export function groupSubmissions(
  downloads: Download[],
  register: RosterIndex,
): SubmissionGroup[] {
  const known = downloads.flatMap(({ submissions }) =>
    submissions.flatMap(({ sender }) =>
      sender?.others?.length ? [] : (sender ?? []),
    ),
  );
  // If either of two students may have sent each, each is asked about. The
  // first keeps the plain key, which it had before there was a roster.
  const firsts = new Map<string, string>();
  const apart = (key: string, each: Submission): string => {
    if (each.sender || register.fit([each]).people.length < 2) return key;
    const own = `${key}/${each.label}/${each.attempts[0]?.time}`;
    if (!firsts.has(key)) firsts.set(key, own);
    return firsts.get(key) === own ? key : own;
  };
  const all = downloads.flatMap((download) => {
    const submissions = download.submissions.map((each) => ({
      ...each,
      sender: each.sender && settled(each.sender, known, register),
    }));
    return submissions.map((submission) => {
      const key = apart(keyOf(submission, submissions), submission);
      return { key, submission, download };
    });
  });
  return [...groupBy(all, ({ key }) => key)].map(([key, group]) => {
    const submissions = group.map(({ submission }) => submission);
    const { sender } = submissions[0];
    const downloads = group.map(({ download }) => download);
    return { key, name: nameOn(submissions), sender, submissions, downloads };
  });
}

/** Of the ways to read Canvas's name, the one whose id is known. */
function settled(
  sender: Sender,
  known: Sender[],
  register: RosterIndex,
): Sender {
  if (!sender.others?.length) return sender;
  const tests = [
    (each: Sender) =>
      known.some((k) => k.id === each.id && k.name === each.name),
    (each: Sender) =>
      isSpellingOf(register.withId(each)?.name ?? '', each.name),
    (each: Sender) => register.withId(each),
  ];
  for (const test of tests) {
    const [only, another] = [sender, ...sender.others].filter(test);
    if (only && !another) return { ...only, others: [] };
  }
  return sender;
}

function keyOf(submission: Submission, neighbours: Submission[]): string {
  const { sender, signature, label, home } = submission;
  if (!sender) {
    // Case is kept in a file's name: in another code page, É and é may be
    // unrelated letters.
    const name = parseName(signature).words.join(' ') || signature || label;
    return `name/${name}/${home}`;
  }
  const { platform, id, name, others = [] } = sender;
  const isIdShared = neighbours.some(
    ({ sender: other }) => other?.id === id && other.name !== name,
  );
  if (id && !isIdShared && others.length === 0) return `${platform}/${id}`;
  const readings = [sender, ...others].map((each) => `${each.id}/${each.name}`);
  return [platform, ...readings].join('/');
}

/** A platform knows who logged in, so a hand-in can only spell it better. */
function nameOn(submissions: Submission[]): string {
  const { sender, label } = submissions[0];
  const signatures = submissions
    .map(({ signature }) => signature)
    .filter(Boolean);
  if (!sender) return signatures.at(-1) ?? (oneLine(label) || 'No name');
  const name = oneLine(sender.name);
  const spelt = signatures.find((each) => isSpellingOf(each, name));
  if (spelt && sender.platform === 'Canvas') return spelt;
  return name || (signatures[0] ?? 'No name');
}
