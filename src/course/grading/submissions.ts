import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { Course, Exercise, Files } from '../../checker/curriculum';
import { UserError } from '../../apps/cli/UserError';
import { latestAttempt } from './attempts';
import { reasonFor, Survey } from './download/Survey';
import type { Find } from './download/Survey';
import { leftovers, withoutProjectSource } from './leftovers';
import { isNamedIn, isSameName, listText, oneLine, pathText } from './names';
import { groupBy, isWork, signatureOf, sortIntoPiles } from './piles';
import type { Pile } from './piles';
import { senderOf } from './platformNames';

/** One student's row. */
export interface Submission {
  name: string;
  /** From Canvas or Moodle, or else empty. */
  id: string;
  isLate?: boolean;
  /** Where the graded work was found. */
  source: string;
  /** By exercise id. Missing if there is nothing that can be graded. */
  answers?: Map<string, Files>;
  /** For the student and the teacher. */
  notes: string[];
  /** For the teacher alone: they may name another student. */
  doubts: string[];
}

export interface Download {
  submissions: Submission[];
  /** What belongs to no student, with the reason. */
  unplaced: string[];
  remarks: string[];
}

export interface Reading {
  course: Course;
  /** The exercises to be graded. */
  exercises: Exercise[];
  /** The folder for the results, which may be inside the download. */
  out?: string;
  onRead?: () => void;
}

export async function readDownload(
  path: string,
  reading: Reading,
): Promise<Download> {
  const { out = '', onRead } = reading;
  const survey = new Survey(onRead);
  let finds: Find[];
  try {
    path = realpathSync(path);
    finds = await survey.of(
      path,
      out && existsSync(out) ? realpathSync(out) : '',
    );
  } catch (error) {
    throw new UserError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
  const { piles, loose, remarks } = sortIntoPiles(
    withoutProjectSource(finds),
    basename(path),
  );
  if (survey.hasOldNames) {
    remarks.push(
      'Some names in the zip are not UTF-8. They were read as western ' +
        'European (code page 850), so check their spelling.',
    );
  }
  const submissions = piles.map((pile) => submissionOf(pile, reading));
  noteNamesakes(submissions);
  return { submissions, unplaced: leftovers(loose, Infinity), remarks };
}

function submissionOf(pile: Pile, { course, exercises }: Reading): Submission {
  const { sender, finds } = pile;
  const works = finds.filter(isWork);
  const { work, note } = works.length ? latestAttempt(works, exercises) : {};
  const notes = [...(note ? [note] : []), ...leftovers(finds)];
  const isAnyRefused = finds.some(({ kind }) => kind === 'refused');
  if (work && isAnyRefused) {
    notes.push(
      `The marks are for ${pathText(work.path)}. What could not be read ` +
        'may be a later attempt.',
    );
  }
  if (works.length === 0 && notes.length === 0) {
    notes.push(`${pathText(pile.path)} is empty.`);
  } else if (works.length === 0 && !isAnyRefused) {
    notes.unshift('No answers were found in a folder exercises/NN-name/.');
  }
  const unknown = [...(work?.answers.keys() ?? [])].filter(
    (id) => !course.exercises.some((exercise) => exercise.id === id),
  );
  if (unknown.length > 0) {
    const ids = listText(unknown.map((id) => oneLine(id)));
    notes.push(`${ids}: The course has no exercise of this name.`);
  }

  const signed = [work, ...works].map((w) => w && signatureOf(w)).find(Boolean);
  const isLate =
    sender?.isLate === undefined
      ? undefined
      : ((work?.path.map(senderOf).find(Boolean) ?? sender).isLate ?? false);
  return {
    name: nameOf(pile, signed),
    id: sender?.id ?? '',
    isLate,
    source: pathText((work ?? pile).path),
    answers: work?.answers,
    notes,
    doubts: doubtsAbout(pile, signed),
  };
}

/** A platform knows who logged in, so a hand-in can only spell it better. */
function nameOf({ sender, label }: Pile, signed?: string): string {
  if (!sender) return signed ?? (oneLine(label) || 'No name');
  const name = oneLine(sender.name);
  const isRunTogether = sender.upload !== undefined && !sender.isAnonymous;
  if (signed && isRunTogether && isSameName(signed, name)) return signed;
  return name || (signed ?? 'No name');
}

function doubtsAbout({ sender, path, finds }: Pile, signed?: string): string[] {
  const doubts: string[] = [];
  if (sender?.otherId) {
    doubts.push(`By the file's name, the id could also be ${sender.otherId}.`);
  }
  if (sender && !sender.isAnonymous && signed) {
    if (!isNamedIn(signed, sender.name)) {
      doubts.push(`The name inside the hand-in is "${signed}".`);
    }
  }
  const files = new Set(finds.map((find) => find.path[path.length - 1]));
  if (!sender && signed && files.size > 1) {
    doubts.push(
      'If two students have this name, give each a folder and grade again.',
    );
  }
  return doubts;
}

function noteNamesakes(submissions: Submission[]): void {
  const named = submissions.filter(({ name }) => name !== 'anon');
  const groups = groupBy(named, ({ name }) =>
    name.toLowerCase().replace(/ \(\d+\)$/, ''),
  );
  for (const group of groups.values()) {
    // Rows that all have ids are known to be different students.
    if (group.length === 1 || group.every(({ id }) => id)) continue;
    for (const { doubts, source } of group) {
      doubts.push(`${group.length} rows have this name. This is ${source}.`);
    }
  }
}
