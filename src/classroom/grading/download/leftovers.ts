import { groupBy } from '../../coursework/groupBy';
import { listText, pathText } from '../text';
import { isWithin } from './Entry';
import { exercisesAt, isWork } from './FoundFile';
import type { FoundFile, FoundWork, OtherFile } from './FoundFile';
import { senderOf, typedAnswer } from './platformNames';
import { isReceiptName } from './receipts';

/** Says what was not graded and why, in one line for each reason. */
export function leftovers(
  found: FoundFile[],
  most: number,
  show = pathText,
): string[] {
  const works = found.filter(isWork);
  const left = found.flatMap((file) => {
    const reason = isWork(file) ? undefined : whyLeft(file, works);
    return reason ? [{ reason, path: show(file.path) }] : [];
  });
  return [...groupBy(left, ({ reason }) => reason)].map(([reason, group]) => {
    const paths = group.map(({ path }) => path);
    return `${listText(paths, most)}: ${reason}`;
  });
}

function whyLeft(
  { kind, path, reason }: OtherFile,
  works: FoundWork[],
): string | undefined {
  if (reason) return reason;
  if (kind === 'folder') return;
  if (kind === 'link') return 'A link or special file is never opened.';
  if (kind === 'outside')
    return 'A path that leads out of its zip is not read.';

  // What `reset` put aside is not meant to be graded.
  const isEarlier = (work: FoundWork): boolean =>
    isWithin(path, [...work.path, 'earlier']);
  if (works.some(isEarlier)) return;

  const name = path.at(-1) ?? '';
  if (/\.(7z|rar|tar|tgz|gz|xz|bz2)$/i.test(name)) {
    return 'Only zips are opened. Unpack it, and put the folder in its place.';
  }
  const isTyped =
    isReceiptName(name) ||
    typedAnswer.test(senderOf(name)?.fileName ?? '') ||
    path.some((each) => each.includes('_assignsubmission_onlinetext'));
  if (isTyped) return 'A typed answer or a link must be read on the platform.';
  const isCode = /(?<!\.d)\.ts(\.txt)?$/i.test(name);
  const isInExercise = exercisesAt(path.slice(0, -1)) >= 0;
  if (isCode && isInExercise) {
    return 'An answer needs a plain name that ends in .ts.';
  }
  if (isCode) {
    return 'Code outside a folder exercises/NN-name/ is graded only if it is plain whose it is, and which exercise.';
  }
  // A workspace has a README, settings and launchers of its own.
  if (works.some((work) => isWithin(path, work.path))) return;
  return 'Not a zip, and not part of a workspace.';
}

/** The project's own src/exercises looks like a workspace, but is none. */
export function withoutProjectSource(found: FoundFile[]): FoundFile[] {
  const isSource = (file: FoundFile): boolean =>
    isWork(file) &&
    file.path.at(-1) === 'src' &&
    !file.manifest &&
    Object.values(file.answers).every((files) =>
      Object.keys(files).some((path) => path.startsWith('starter/')),
    );
  const sources = found.filter(isSource);
  const isProjectFile = ({ kind, path }: FoundFile): boolean =>
    kind === 'file' &&
    sources.some((source) => isWithin(path, source.path.slice(0, -1)));
  const reason = 'This is the source of Falling Classes, not a workspace.';
  return found
    .filter((file) => !isProjectFile(file))
    .map((file) =>
      sources.includes(file) ? { kind: 'file', path: file.path, reason } : file,
    );
}
