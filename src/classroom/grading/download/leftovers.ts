import { groupBy } from '../../coursework/groupBy';
import { listText, pathText } from '../text';
import { isWithin } from './Entry';
import { exercisesAt, isWork } from './FoundFile';
import type { FoundFile, FoundWork, Other } from './FoundFile';
import { senderOf, typedAnswer } from './platformNames';

/** Says what was not graded and why, in one line for each reason. */
export function leftovers(
  finds: FoundFile[],
  most: number,
  show = pathText,
): string[] {
  const works = finds.filter(isWork);
  const left = finds.flatMap((find) => {
    const reason = isWork(find) ? undefined : whyLeft(find, works);
    return reason ? [{ reason, path: show(find.path) }] : [];
  });
  return [...groupBy(left, ({ reason }) => reason)].map(([reason, group]) => {
    const paths = group.map(({ path }) => path);
    return `${listText(paths, most)}: ${reason}`;
  });
}

function whyLeft(
  { kind, path, reason }: Other,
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
export function withoutProjectSource(finds: FoundFile[]): FoundFile[] {
  const isSource = (find: FoundFile): boolean =>
    isWork(find) &&
    find.path.at(-1) === 'src' &&
    !find.manifest &&
    Object.values(find.answers).every((files) =>
      Object.keys(files).some((path) => path.startsWith('starter/')),
    );
  const sources = finds.filter(isSource);
  const isProjectFile = ({ kind, path }: FoundFile): boolean =>
    kind === 'file' &&
    sources.some((source) => isWithin(path, source.path.slice(0, -1)));
  const reason = 'This is the source of Falling Classes, not a workspace.';
  return finds
    .filter((find) => !isProjectFile(find))
    .map((find) =>
      sources.includes(find) ? { kind: 'file', path: find.path, reason } : find,
    );
}
