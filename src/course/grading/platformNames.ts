/** Who sent a file, by the name that Canvas or Moodle gave it. */
export interface Sender {
  name: string;
  id: string;
  /** Unknown in Moodle. */
  isLate?: boolean;
  isAnonymous?: boolean;
  /** Canvas numbers files in the order in which they were uploaded. */
  upload?: number;
  /** Set if the id could be another number of the file's name. */
  otherId?: string;
}

const moodle = /^(.*?)_(\d+)_assignsubmission_[a-z]+(_.*|\.zip)?$/s;
const anonymous = /^(LATE_)?anon_(LATE_)?([A-Za-z\d]+)_(\d+)_./s;
const canvas =
  /^([^\p{Lu}\s]*?)_(LATE_|late_)?([1-9]\d*)_([1-9]\d*)_(?=.)(\d+_)?/su;
/** As in ada_2026_11_30.zip, which only looks like Canvas's. */
const date = /^[^_]*_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)(?!\d)/;

export function senderOf(fileName: string): Sender | undefined {
  let match = moodle.exec(fileName);
  if (match) return { name: match[1], id: match[2] };

  match = anonymous.exec(fileName);
  if (match) {
    const [, before, after, id, upload] = match;
    const isLate = Boolean(before ?? after);
    return { name: 'anon', id, isLate, isAnonymous: true, upload: +upload };
  }

  match = canvas.exec(fileName);
  if (!match || date.test(fileName)) return;
  const [, name, late, id, upload, third] = match;
  const otherId = third && !late ? upload : undefined;
  return { name, id, isLate: Boolean(late), upload: +upload, otherId };
}
