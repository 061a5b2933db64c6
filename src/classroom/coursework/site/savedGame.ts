import { isTestFile } from '../../checker/answerFiles';
import type { Exercise, Files } from '../../checker/Course';
import { typeProblemText } from '../../checker/verdictText';
import type { CheckerClient } from '../../checker/worker/CheckerClient';
import { escapeHtml } from '../../../diagram/escapeHtml';
import { InputError } from '../InputError';
import { guardedPage, sandbox } from './guardedPage';
import { fakeStorage } from './projectScripts';

/** Every saved game has this, so that one can be told from other pages. */
export const gameFrameStart = '<iframe title="The game"';

/**
 * A reader's game as a file of its own. A browser may give every file on the
 * disk one storage, so here too the game runs in the guarded frame.
 */
export function savedGame(
  html: string,
  title: string,
  scripts: string[] = [],
): string {
  const game = escapeHtml(guardedPage(html, [fakeStorage, ...scripts]));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title || 'My game')}</title>
<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>
${gameFrameStart} sandbox="${sandbox}" onload="this.focus()" srcdoc="${game}"></iframe>
</html>
`;
}

/** Our game and its inspector, with an answer in it. A friend gets no broken game. */
export async function savedProject(
  { page, sources }: Files,
  checker: Pick<CheckerClient, 'ask' | 'check'>,
  exercise: Exercise,
  files: Files,
): Promise<string> {
  const { typeErrors, error } = await checker.check(exercise, files);
  const typeError = typeErrors.find(({ file }) => !isTestFile(file));
  const problem = typeError
    ? typeProblemText(typeError)
    : error?.kind === 'files' && error.message;
  if (problem) {
    throw new InputError(
      `Your game cannot be saved until it compiles. ${problem}`,
    );
  }
  const code = await checker.ask('playScript', [[exercise, files]]);
  return savedGame(page, 'My game', [sources, code]);
}
