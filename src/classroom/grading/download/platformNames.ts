// What each platform's names for files and folders say about who sent them.

export const platforms = [
  'Canvas',
  'Moodle',
  'Teams',
  'Blackboard',
  'Brightspace',
  'Schoology',
] as const;

/** Who sent a file, by the name that a platform gave it. */
export interface Sender {
  platform: (typeof platforms)[number];
  /** Empty in Blackboard, unless its receipt is there. */
  name: string;
  /** Empty in Teams, and for Moodle's default group. */
  id: string;
  /** Known only in Canvas. */
  isLate?: boolean;
  isAnonymous?: boolean;
  /** Their id while the marking was anonymous, which marks are stored under. */
  blindId?: string;
  /** Digits that grow with each upload. They may be too many for a number. */
  upload?: string;
  /** What the student called the file, if the platform added to its name. */
  fileName?: string;
  /** The other ways to read the name, if it is unclear where the id is. */
  others?: Sender[];
}

interface NamePattern {
  pattern: RegExp;
  /** What the next name in the path must be like. */
  inside?: RegExp;
  read(parts: Record<string, string>): Sender | undefined;
}

/** What Canvas calls an answer that was typed, and not uploaded. */
export const typedAnswer = /^(text|link)\.html$/;
/** What Moodle calls everyone in blind marking, in its commoner languages. */
export const participant =
  /(^|-)(part[ie]cip|teilnehm|deelnemer|delta[gk]|uczestni|účastn|osallistuj|katılımc|résztvev|учас|参加者|参与者|參與者|참여자|משתתף|مشارك)/i;

/** The first that fits is taken. */
const namePatterns: NamePattern[] = [
  {
    // Zoë Adams_501_assignsubmission_file_work.zip
    pattern:
      /^(?<name>.*?)(?:_(?<id>\d+)|_?)_assignsubmission_[a-z]+(?:_(?<fileName>.*)|\.zip)?$/s,
    read: ({ name, id = '', fileName }) => {
      const isAnonymous = participant.test(name);
      return { platform: 'Moodle', name, id, fileName, isAnonymous };
    },
  },
  {
    // Lab 1_zadams_attempt_2026-03-02-10-41-00_work.zip
    pattern:
      /^(?<stem>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<fileName>.+)|\.txt)$/s,
    read: blackboardSender,
  },
  {
    // 4417-90312 - Zoë Adams - Mar 2, 2026 1041 AM - work.zip
    pattern:
      /^(?<id>\d+)-\d+ - (?<name>.+?) - (?<time>[^-]*\b20\d\d\b.*?)(?: - (?<fileName>.+))?$/s,
    read: ({ id, name, time, fileName }) => {
      const withColon = time.replace(/(\d)(\d\d)\s([AP]M)$/, '$1:$2 $3');
      const sentAt = Date.parse(`${withColon} UTC`);
      const upload = sentAt > 0 ? String(sentAt) : undefined;
      return { platform: 'Brightspace', name, id, upload, fileName };
    },
  },
  {
    // Adams, Zoë - 4417/Revision 2 - Late
    pattern: /^(?<name>.+) - (?<id>\d+)$/s,
    inside: /^Revision \d+ - /,
    read: ({ name, id }) => ({ platform: 'Schoology', name, id }),
  },
  {
    // LATE_anon_x7Kq2_90312_work.zip
    pattern:
      /^(?<before>LATE_)?anon_(?<after>LATE_)?(?<id>[A-Za-z\d]+)_(?:(?<upload>\d+)_|(?=(?:text|link)\.html$))(?<fileName>.+)$/s,
    read: ({ before, after, id, upload, fileName }) => ({
      platform: 'Canvas',
      name: 'anon',
      id,
      isLate: Boolean(before ?? after),
      isAnonymous: true,
      upload,
      fileName,
    }),
  },
  {
    // adamszoë_LATE_4417_90312_work.zip
    pattern: /^(?<whole>.+_\d+_.+)$/s,
    read: ({ whole }) => canvasSender(whole),
  },
];

/** `next` is the name after it in a path, if it is a folder's. */
export function senderOf(name: string, next = ''): Sender | undefined {
  for (const { pattern, inside, read } of namePatterns) {
    const parts = pattern.exec(name)?.groups;
    if (parts && (!inside || inside.test(next))) return read(parts);
  }
}

/** Did a platform name any part of this path? */
export function hasSender(path: string[]): boolean {
  return path.some((name, at) => senderOf(name, path[at + 1]));
}

/** A roster or a gradebook, such as period_3_2026_roster.csv. */
export function isTableFile(name: string): boolean {
  return /\.(csv|tsv|xlsx?|ods)$/i.test(name);
}

/** Teams keeps an attempt in "Version 2", and Schoology in "Revision 2 - Late". */
export function versionOf(
  folder: string,
): { number: number; isLate?: boolean } | undefined {
  const version = /^(?:Versi(?:on|ón|one|e) (\d+)|Revision (\d+) - (.+))$/;
  const [, teams, schoology, status] = version.exec(folder) ?? [];
  if (teams) return { number: +teams };
  if (schoology) return { number: +schoology, isLate: status === 'Late' };
}

/** Both an assignment's title and a username may hold underscores. */
function blackboardSender(parts: Record<string, string>): Sender {
  const { stem, time, fileName } = parts;
  const words = stem.split('_');
  const upload = time.replaceAll('-', '');
  const [shortest, ...others] = words.slice(1).map((_, at): Sender => {
    const id = words.slice(-1 - at).join('_');
    return { platform: 'Blackboard', name: '', id, upload, fileName };
  });
  return { ...shortest, others };
}

/** As in ada_2026_11_30.zip, which only looks like Canvas's. */
const date = /^[^_]*_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)(?!\d)/;

function canvasSender(stored: string): Sender | undefined {
  if (date.test(stored) || isTableFile(stored)) return;
  const readings = canvasReadings(stored);
  // The 1 of team_1 is too small to be an id, if there is a better one.
  const likeliest =
    readings.find(({ id, upload = 100 }) => +id >= 100 && +upload >= 100) ??
    readings[0];
  const others = readings.filter((reading) => reading !== likeliest);
  return likeliest && { ...likeliest, others };
}

/** Both a group's name and a file's may hold numbers. */
function canvasReadings(stored: string): Sender[] {
  const numbers = /(?<!_late)_(?=(late_)?([1-9]\d*)_(?:([1-9]\d*)_)?(.+))/gis;
  return [...stored.matchAll(numbers)].flatMap((match): Sender[] => {
    const [, late, id, upload, fileName] = match;
    const name = stored.slice(0, match.index);
    if (/[\p{Lu}\s]/u.test(name)) return [];
    if (!upload && !typedAnswer.test(fileName)) return [];
    return [{ platform: 'Canvas', name, id, isLate: !!late, upload, fileName }];
  });
}
