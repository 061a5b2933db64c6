// Joins the submissions that are known to be one student's: by a platform's
// id, the student's own folder, or the author's id. A typed name joins nothing.
import { fingerprint } from '../../coursework/fingerprint';
import { groupBy } from '../../coursework/groupBy';
import { isSpellingOf, mayBeCorrection, nameKey } from '../../coursework/names';
import { withoutZip } from '../download/Entry';
import type { Sender } from '../download/platformNames';
import { submissionsIn } from '../download/readDownload';
import type { Download } from '../download/readDownload';
import type { Submission } from '../download/Submission';
import { oneLine } from '../text';
import type { RosterIndex } from './RosterIndex';

/** Submissions that are one student's, though it may not be known whose. */
export interface SubmissionGroup {
  /** Decisions are stored under the first, and found under any. */
  keys: string[];
  /** The name that it goes by unless a roster has it. */
  name: string;
  sender?: Sender;
  /** Did a platform or a folder keep it apart from everyone else's? */
  hasOwnPlace: boolean;
  submissions: Submission[];
  downloads: Download[];
}

export function groupSubmissions(
  downloads: Download[],
  roster: RosterIndex,
): SubmissionGroup[] {
  const known = submissionsIn(downloads).flatMap(({ sender }) =>
    sender?.others?.length ? [] : (sender ?? []),
  );
  const singles = downloads.flatMap((download) => {
    const submissions = download.submissions.map((each) => ({
      ...each,
      sender: each.sender && settled(each.sender, known, roster),
    }));
    return submissions.map((each) => groupOf(each, submissions, download));
  });
  const byKey = [...groupBy(singles, ({ keys }) => keys[0]).values()];
  return withKeysUnique(joinedByAuthor(byKey.map(joined), roster));
}

/** Does the key name the same student in any assignment? Moodle's do not. */
export function isLastingKey(key: string): boolean {
  return /^(author|Canvas|Teams|Blackboard|Brightspace|Schoology)\//.test(key);
}

export function authorsOf({ submissions }: SubmissionGroup): string[] {
  const attempts = submissions.flatMap((each) => each.attempts);
  return [...new Set(attempts.flatMap(({ authorId }) => authorId ?? []))];
}

function groupOf(
  submission: Submission,
  neighbours: Submission[],
  download: Download,
): SubmissionGroup {
  const { sender, label, home } = submission;
  // A download's own name, such as work.zip, says nothing of whose it is.
  const hasOwnFolder = home === label && label !== withoutZip(download.name);
  return {
    keys: sender
      ? [platformKey(sender, neighbours), ...blindKeys(sender)]
      : keysWithoutPlatform(submission, hasOwnFolder),
    name: nameOn([submission]),
    sender,
    hasOwnPlace: !!sender || hasOwnFolder,
    submissions: [submission],
    downloads: [download],
  };
}

function platformKey(sender: Sender, neighbours: Submission[]): string {
  const { platform, id, name, others = [] } = sender;
  // A Moodle group's number may be a participant's too.
  const isIdShared =
    ['Canvas', 'Moodle'].includes(platform) &&
    neighbours.some(
      ({ sender: other }) => other?.id === id && other.name !== name,
    );
  if (id && !isIdShared && others.length === 0) return `${platform}/${id}`;
  const readings = [sender, ...others].map((each) => `${each.id}/${each.name}`);
  return [platform, ...readings].join('/');
}

function blindKeys({ platform, blindId }: Sender): string[] {
  return blindId ? [`${platform}/${blindId}`] : [];
}

function keysWithoutPlatform(
  { signature, label, home, attempts }: Submission,
  hasOwnFolder: boolean,
): string[] {
  // Case is kept in a file's name: in another code page, É and é may be
  // unrelated letters.
  const name = nameKey(signature) || signature || label;
  const folderKey = `name/${name}/${home}`;
  if (hasOwnFolder) return [folderKey];
  const [first] = attempts;
  if (first?.authorId) return [`author/${first.authorId}/${name}`];
  // Only a copy of the same hand-in has the same key. The other two are the
  // keys that earlier releases stored marks under.
  const content = fingerprint(JSON.stringify([first?.time, first?.answers]));
  const numberedKey = `${folderKey}/${label}/${first?.time}`;
  return [`upload/${name}/${content}`, numberedKey, folderKey];
}

function joined(groups: SubmissionGroup[]): SubmissionGroup {
  // A platform's submission goes first, since it says who logged in.
  const submissions = groups
    .flatMap((group) => group.submissions)
    .sort((a, b) => Number(!a.sender) - Number(!b.sender));
  return {
    keys: [...new Set(groups.flatMap(({ keys }) => keys))],
    name: nameOn(submissions),
    sender: submissions[0].sender,
    hasOwnPlace: groups.some(({ hasOwnPlace }) => hasOwnPlace),
    submissions,
    downloads: groups.flatMap(({ downloads }) => downloads),
  };
}

/** An id can be copied with a classmate's work, so nothing may contradict it. */
function joinedByAuthor(
  groups: SubmissionGroup[],
  roster: RosterIndex,
): SubmissionGroup[] {
  const canJoin = (a: SubmissionGroup, b: SubmissionGroup): boolean => {
    const [first, second] = [a, b].map(({ submissions }) => {
      const [only, another] = roster.match(submissions).people;
      return another ? undefined : only;
    });
    if (first && second && first !== second) return false;
    const signatures = a.submissions.map(({ signature }) => signature);
    return [a.name, ...signatures].some((name) =>
      mayBeCorrection(name, b.name),
    );
  };
  const sets = groups.filter((g) => g.hasOwnPlace).map((group) => [group]);
  for (const group of groups.filter((g) => !g.hasOwnPlace)) {
    const [author] = authorsOf(group);
    const isSameAuthor = (other: SubmissionGroup): boolean =>
      authorsOf(other).includes(author) && canJoin(other, group);
    const owners = author ? sets.filter((set) => set.some(isSameAuthor)) : [];
    if (owners.length === 1) owners[0].push(group);
    else sets.push([group]);
  }
  const inOrder = (a: SubmissionGroup, b: SubmissionGroup): number =>
    groups.indexOf(a) - groups.indexOf(b);
  return sets
    .map((set) => set.sort(inOrder))
    .sort(([a], [b]) => inOrder(a, b))
    .map(joined);
}

/** Of two namesakes, the first keeps the key that they once shared. */
function withKeysUnique(groups: SubmissionGroup[]): SubmissionGroup[] {
  const taken = new Set(groups.map(({ keys }) => keys[0]));
  return groups.map((group) => {
    const [own, ...others] = group.keys;
    const free = others.filter((key) => !taken.has(key));
    free.forEach((key) => taken.add(key));
    return { ...group, keys: [own, ...free] };
  });
}

/** Of the ways to read a platform's name, the one whose id is known. */
function settled(sender: Sender, known: Sender[], roster: RosterIndex): Sender {
  const { others = [], blindId } = sender;
  if (others.length === 0) return sender;
  const tests = [
    (each: Sender) =>
      known.some((k) => k.id === each.id && k.name === each.name),
    (each: Sender) => isSpellingOf(roster.withId(each)?.name ?? '', each.name),
    (each: Sender) => roster.withId(each),
  ];
  for (const test of tests) {
    const [only, another] = [sender, ...others].filter(test);
    if (only && !another) return { ...only, blindId, others: [] };
  }
  return sender;
}

/** A platform knows who logged in, so a hand-in can only spell it better. */
function nameOn(submissions: Submission[]): string {
  const { sender, label } = submissions[0];
  const savedAt = ({ attempts }: Submission): number => attempts[0]?.time ?? 0;
  const signatures = [...submissions]
    .sort((a, b) => savedAt(b) - savedAt(a))
    .map(({ signature }) => signature)
    .filter(Boolean);
  if (!sender) return signatures[0] ?? (oneLine(label) || 'No name');
  const name = oneLine(sender.name);
  const spelt = signatures.find((each) => isSpellingOf(each, name));
  if (spelt && sender.platform === 'Canvas') return spelt;
  return name || signatures[0] || oneLine(sender.id) || 'No name';
}
