/** Who sent a file, by the name that a platform gave it. */
export interface Sender {
  platform: 'Canvas' | 'Moodle' | 'Teams';
  name: string;
  /** Empty in Teams, and for Moodle's default group. */
  id: string;
  /** Known only in Canvas. */
  isLate?: boolean;
  isAnonymous?: boolean;
  /** Canvas numbers files in the order in which they were uploaded. */
  upload?: number;
  /** What the student called the file, if the platform added to its name. */
  fileName?: string;
  /** The other ways to read the name, if it has more numbers. */
  others?: Sender[];
}

const moodle = /^(.*?)(?:_(\d+)|_?)_assignsubmission_[a-z]+(?:_(.*)|\.zip)?$/s;
const anonymous = /^(LATE_)?anon_(LATE_)?([A-Za-z\d]+)_(?:(\d+)_(.+)|(.+))$/s;
/** As in ada_2026_11_30.zip, which only looks like Canvas's. */
const date = /^[^_]*_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)(?!\d)/;
/** What Canvas calls an answer that was typed, and not uploaded. */
export const typedAnswer = /^(text|link)\.html$/;
/** What Moodle calls everyone in blind marking, in its commoner languages. */
export const participant =
  /(^|-)(part[ie]cip|teilnehm|deelnemer|delta[gk]|uczestni|účastn|osallistuj|katılımc|résztvev|учас|参加者|参与者|參與者|참여자|משתתף|مشارك)/i;

export function senderOf(stored: string): Sender | undefined {
  let match = moodle.exec(stored);
  if (match) {
    const [, name, id = '', fileName] = match;
    const isAnonymous = participant.test(name);
    return { platform: 'Moodle', name, id, fileName, isAnonymous };
  }

  match = anonymous.exec(stored);
  if (match && (match[4] || typedAnswer.test(match[6]))) {
    const [, before, after, id, upload, uploaded, typed] = match;
    return {
      platform: 'Canvas',
      name: 'anon',
      id,
      isLate: Boolean(before ?? after),
      isAnonymous: true,
      upload: upload ? +upload : undefined,
      fileName: uploaded ?? typed,
    };
  }

  const readings = date.test(stored) ? [] : canvasReadings(stored);
  // The 1 of team_1 is too small to be an id, if there is a better one.
  const likeliest =
    readings.find(({ id, upload = 100 }) => +id >= 100 && upload >= 100) ??
    readings[0];
  const others = readings.filter((reading) => reading !== likeliest);
  return likeliest && { ...likeliest, others };
}

/** Both a group's name and a file's may hold numbers. */
function canvasReadings(stored: string): Sender[] {
  const numbers = /(?<!_late)_(?=(LATE_|late_)?([1-9]\d*)_([1-9]\d*_)?(.+))/gis;
  return [...stored.matchAll(numbers)].flatMap((match): Sender[] => {
    const [, late, id, number, fileName] = match;
    const name = stored.slice(0, match.index);
    if (/[\p{Lu}\s]/u.test(name)) return [];
    if (!number && !typedAnswer.test(fileName)) return [];
    const upload = number ? parseInt(number) : undefined;
    return [{ platform: 'Canvas', name, id, isLate: !!late, upload, fileName }];
  });
}

/** Teams keeps each attempt in a folder such as "Version 2". */
export function isVersion(name: string): boolean {
  return /^Versi(on|ón|one|e) \d+$/.test(name);
}
