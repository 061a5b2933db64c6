import type { Files } from '../../checker/Course';

/** The same files, the lowest rank first. An editor opens on the first. */
export function sortFiles(
  files: Files,
  rank: (path: string, text: string) => number,
): Files {
  return Object.fromEntries(
    Object.entries(files).sort((a, b) => rank(...a) - rank(...b)),
  );
}
