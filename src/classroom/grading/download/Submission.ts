import type { Files } from '../../checker/Course';
import type { Assignment } from '../../coursework/Assignment';
import type { SavedProject } from '../../coursework/handIn';
import { pathText } from '../text';
import { isSpellingOf } from '../../coursework/names';
import { isWithin, isZipName } from './Entry';
import type { Path } from './Entry';
import { isWork } from './FoundFile';
import type { FoundFile, FoundWork } from './FoundFile';
import { leftovers } from './leftovers';
import { typedNameOf } from './uploads';
import type { Upload } from './uploads';
import { versionOf } from './platformNames';
import type { Sender } from './platformNames';

/** One upload, or one student's folder or zip. It is plain data. */
export interface Submission {
  /** Where it is in the download, for a person to read. */
  source: string;
  sender?: Sender;
  /** The name inside the hand-in, or ''. */
  signature: string;
  /** The name of its folder or zip. */
  label: string;
  /** The folder that keeps it apart from a namesake's. */
  home: string;
  attempts: Attempt[];
  /** What was not read, and why. */
  notes: string[];
  /** Might one of those things have been an attempt? */
  hasRefused: boolean;
}

/** A hand-in, a workspace or a loose file. */
export interface Attempt {
  source: string;
  form: 'hand-in' | 'workspace' | 'file';
  /** By exercise id. */
  answers: Record<string, Files>;
  tutorial?: SavedProject;
  paper?: unknown;
  /** When it was saved, by the student's clock. */
  time: number;
  authorId?: string;
  assignment?: Assignment;
  /** Its number in Teams or Schoology. */
  version?: number;
  /** Versions count within this folder, which is one assignment's. */
  versionFolder?: string;
  /** Schoology says so of each version. */
  isLate?: boolean;
}

export function submissionOf(upload: Upload): Submission {
  const { path, label, found } = upload;
  const sender = upload.sender && settled(upload.sender, found);
  const works = found.filter(isWork);
  // A copy that lies about in a workspace is no attempt.
  const looseOf = (file: FoundFile): FoundWork[] =>
    isWork(file) || works.some((work) => isWithin(file.path, work.path))
      ? []
      : [file.loose ?? []].flat();
  const others = found.filter((file) => looseOf(file).length === 0);
  const show = sender?.isAnonymous
    ? neutralNames(sender)
    : (at: Path) => pathText(at.length > 0 ? at : [label]);
  const signed = works.find(typedNameOf);
  // Two students of one name are kept apart by a folder for each.
  const isBare =
    signed && (isZipName(path.at(-1)) || signed.path.length === path.length);
  return {
    source: show(works.length === 1 ? works[0].path : path),
    sender,
    signature: signed ? typedNameOf(signed) : '',
    label,
    home: isBare ? label.replace(/\/?[^/]*$/, '') : label,
    attempts: [
      ...works.map((work) => attemptOf(work, show)),
      ...found.flatMap(looseOf).map((work): Attempt => {
        return { ...attemptOf(work, show), form: 'file' };
      }),
    ],
    notes: leftovers(others, 5, show),
    hasRefused: found.some(({ kind }) => kind === 'refused'),
  };
}

function attemptOf(work: FoundWork, show: typeof pathText): Attempt {
  const { path, manifest, project = {}, tooBig } = work;
  const answers = Object.entries(work.answers);
  const hasProject = !!manifest?.tutorial && !tooBig.includes('tutorial');
  const versionAt = path.findIndex(versionOf);
  const version = versionOf(path[versionAt] ?? '');
  const { authorId, assignment } = manifest ?? work.settings ?? {};
  return {
    source: show(path),
    form: manifest ? 'hand-in' : 'workspace',
    answers: Object.fromEntries(answers.filter(([id]) => !tooBig.includes(id))),
    tutorial: hasProject
      ? { about: manifest.tutorial, files: project }
      : undefined,
    paper: manifest?.paper,
    time: manifest?.savedAt ?? work.time,
    authorId,
    assignment,
    version: version?.number,
    versionFolder: version && path[versionAt - 1],
    isLate: version?.isLate,
  };
}

/** The name in the hand-in may show where the name in Canvas's ends. */
function settled(sender: Sender, found: FoundFile[]): Sender {
  const signature = found.map(typedNameOf).find(Boolean) ?? '';
  const [fit, another] = [sender, ...(sender.others ?? [])].filter(({ name }) =>
    isSpellingOf(name, signature),
  );
  return fit && !another ? { ...fit, others: [] } : sender;
}

/** A student may have put their name on any file or folder. */
function neutralNames({ upload }: Sender): typeof pathText {
  const seen: string[] = [];
  return (path: Path) => {
    const text = path.join('/');
    if (!seen.includes(text)) seen.push(text);
    const type = /\.(zip|ts|pdf|docx?|txt|html|7z|rar)$/i.exec(text)?.[0] ?? '';
    const of = upload ? `${upload}-` : '';
    return `file-${of}${seen.indexOf(text) + 1}${type}`;
  };
}
