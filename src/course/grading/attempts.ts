import { isDeepStrictEqual } from 'node:util';
import type { Exercise } from '../../checker/curriculum';
import type { FoundWork } from './download/Survey';
import { listText, pathText, timeText } from './names';
import { senderOf } from './platformNames';

export interface Choice {
  /** Missing if there is no telling which attempt is the latest. */
  work?: FoundWork;
  note?: string;
}

/** A zip keeps times only to the nearest two seconds. */
const zipTick = 2000;

export function latestAttempt(
  works: FoundWork[],
  exercises: Exercise[],
): Choice {
  if (works.length === 1) return { work: works[0] };
  // A workspace from another lesson is no attempt at these exercises.
  const isRelevant = ({ answers }: FoundWork): boolean =>
    exercises.some(({ id }) => answers.has(id));
  const rivals = works.some(isRelevant) ? works.filter(isRelevant) : works;
  const lead = comparison(rivals);
  const [latest, ...earlier] = [...rivals].sort((a, b) => lead(b, a));

  const changes = (work: FoundWork, { id, starter }: Exercise): unknown => {
    const files = work.answers.get(id);
    return isDeepStrictEqual(files, starter) ? undefined : files;
  };
  const differs = (work: FoundWork): boolean =>
    exercises.some(
      (each) => !isDeepStrictEqual(changes(work, each), changes(latest, each)),
    );
  const tied = earlier.filter((w) => differs(w) && lead(latest, w) === 0);
  if (tied.length > 0) {
    const names = listText([latest, ...tied].map(({ path }) => pathText(path)));
    return {
      note: `There is no telling which of these attempts is the latest: ${names}. Keep one, and grade again.`,
    };
  }

  const others = works.filter((work) => work !== latest).map(describe);
  let note =
    `Of ${works.length} attempts the latest counts: ${describe(latest)}. ` +
    `Not counted: ${listText(others)}.`;
  const lost = exercises.filter(
    (each) => !changes(latest, each) && earlier.some((w) => changes(w, each)),
  );
  if (lost.length > 0) {
    const ids = lost.map(({ id }) => id).join(', ');
    note += ` Only an earlier attempt has work on ${ids}.`;
  }
  return { work: latest, note };
}

/** By the best evidence that all of them have. Above 0 if `a` is later. */
function comparison(
  works: FoundWork[],
): (a: FoundWork, b: FoundWork) => number {
  const areHandIns = works.every(({ manifest }) => manifest);
  const haveUploads = works.every(uploadOf);
  return (a, b) => {
    const upload = haveUploads ? uploadOf(a) - uploadOf(b) : 0;
    const time = timeOf(a) - timeOf(b);
    if (areHandIns) return time || upload;
    return upload || (Math.abs(time) < zipTick ? 0 : time);
  };
}

function uploadOf({ path }: FoundWork): number {
  return path.map(senderOf).find(Boolean)?.upload ?? 0;
}

function timeOf({ manifest, time }: FoundWork): number {
  return manifest?.savedAt ?? time;
}

function describe(work: FoundWork): string {
  return `${pathText(work.path)} (${timeText(timeOf(work))})`;
}
