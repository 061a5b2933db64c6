// A page opened from disk may neither fetch nor import, so each part of the
// site is a classic script that leaves its content on `window`.
import type { Course } from '../../checker/curriculum';

declare global {
  interface Window {
    /** From course.js. `links` are addresses by their labels. */
    fallingClassesLab?: { course: Course; links: Record<string, string> };
    /** From checker.js: the text of the worker. */
    fallingClassesChecker?: string;
    /** From game.js: the game page, and the text of its sources.js. */
    fallingClassesGame?: { page: string; sources: string };
  }
}

export const advice =
  'If the lab came as a zip, unpack all of it first. If it is on the web, ' +
  'check the connection.';

/** Runs one of those scripts, unless it has been run, for its content. */
export function loadPart<Content>(
  file: string,
  content: () => Content | undefined,
): Promise<Content> {
  return new Promise((resolve, reject) => {
    const loaded = content();
    if (loaded) return resolve(loaded);
    const script = document.createElement('script');
    script.src = file;
    script.onload = script.onerror = () => {
      const found = content();
      if (found) resolve(found);
      else reject(new Error(`${file} could not be loaded. ${advice}`));
    };
    document.head.append(script);
  });
}
