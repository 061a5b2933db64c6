// A page opened from disk may neither fetch nor import, so each part of the
// site is a classic script that leaves its content on `window`.
import { InputError } from '../../coursework/InputError';

declare global {
  interface Window {
    /** From checker.js: the text of the worker. */
    fallingClassesChecker?: string;
    /** From game.js: the game page, and the text of its sources.js. */
    fallingClassesGame?: { page: string; sources: string };
  }
}

export const advice =
  'If this page came as a zip, unpack all of it first. If it is on the web, ' +
  'check the connection.';

/** Runs one of those scripts, unless it has been run, for its content. */
export async function loadPart<Content>(
  file: string,
  content: () => Content | undefined,
): Promise<Content> {
  // A page that is one file has its parts at the end, still to be read.
  if (document.readyState === 'loading') {
    await new Promise((go) => addEventListener('DOMContentLoaded', go));
  }
  if (!content()) await runScript(file);
  const loaded = content();
  if (loaded) return loaded;
  throw new InputError(`${file} could not be loaded. ${advice}`);
}

function runScript(src: string): Promise<unknown> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.onload = script.onerror = resolve;
    script.src = src;
    document.head.append(script);
  });
}
