import { withoutAccents } from '../../coursework/names';
import type { Upload } from './uploads';
import type { Submission } from './Submission';

/** In blind marking, Moodle gives everyone one name, in any language. */
export function withBlindMarking(uploads: Upload[]): Upload[] {
  const senders = uploads.flatMap(({ sender }) =>
    sender?.platform === 'Moodle' ? sender : [],
  );
  const names = new Set(senders.map(({ name, id }) => name.replace(id, '')));
  const ids = new Set(senders.map(({ id }) => id));
  // Two real students may share a name, but a real name has a space in it.
  const fewest = senders[0]?.name.includes(' ') ? 3 : 2;
  if (names.size !== 1 || ids.size < fewest) return uploads;
  return uploads.map((upload) =>
    upload.sender?.platform === 'Moodle'
      ? { ...upload, sender: { ...upload.sender, isAnonymous: true } }
      : upload,
  );
}

/** Forgets the student's name, also where they wrote it whole in a file. */
export function anonymised(submission: Submission): Submission {
  const { sender, signature, attempts, notes } = submission;
  if (!sender?.isAnonymous) return submission;
  const hide = hider(signature);
  const type = /\.\w{1,4}$/.exec(sender.fileName ?? '')?.[0];
  return {
    ...submission,
    sender: { ...sender, fileName: type && `file${type}` },
    signature: '',
    label: '',
    home: '',
    notes: notes.map(hide),
    // A paper's name is needed to make it again, and is never shown.
    attempts: attempts.map((attempt) => ({
      ...attempt,
      // It would join this work to the same student's named work.
      authorId: undefined,
      answers: throughout(attempt.answers, hide),
      tutorial: throughout(attempt.tutorial, hide),
    })),
  };
}

/** Changes every text in some plain data, the names of files too. */
function throughout<Data>(data: Data, change: (text: string) => string): Data {
  if (typeof data === 'string') return change(data) as Data;
  if (typeof data !== 'object' || !data) return data;
  const inner = (each: unknown): unknown => throughout(each, change);
  if (Array.isArray(data)) return data.map(inner) as Data;
  return Object.fromEntries(
    Object.entries(data).map((pair) => pair.map(inner)),
  );
}

/** One word alone is left, since Mark or Will may be a word of the answer. */
function hider(name: string): (text: string) => string {
  const forms = [name, withoutAccents(name)].flatMap((spelling) => {
    const words = spelling.match(/[\p{L}\p{M}]+/gu) ?? [];
    if (words.length < 2) return [];
    return [words, [...words.slice(-1), ...words.slice(0, -1)]];
  });
  if (forms.length === 0) return (text) => text;
  const any = forms.map((words) => words.join("[ ,_'’-]+")).join('|');
  const pattern = new RegExp(`(?<!\\p{L})(${any})(?!\\p{L})`, 'giu');
  return (text) => text.replace(pattern, 'anonymous');
}
