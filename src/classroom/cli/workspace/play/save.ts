import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../coursework/InputError';
import {
  gameFrameStart,
  savedProject,
} from '../../../coursework/site/savedGame';
import { changeTogether, fileIncludes } from '../../disk';
import { withSandbox } from '../../sandbox/Sandbox';
import { printPlain } from '../../terminal/print';
import { exerciseNamed } from '../names';
import type { Workspace } from '../Workspace';
import { readGame } from './page';

/** Writes one exercise's game as a page that needs nothing beside it. */
export async function saveGame(
  workspace: Workspace,
  name: string | undefined,
  file: string,
): Promise<void> {
  // This also keeps a typo from writing over a file of code.
  if (!name || !/\.html$/i.test(file)) {
    throw new InputError(
      'Name the exercise and an .html file, as in: play d8 --save my-game.html',
    );
  }
  if (existsSync(file) && !fileIncludes(file, gameFrameStart)) {
    throw new InputError(`${file} is not a saved game. Choose another name.`);
  }
  const exercise = exerciseNamed(workspace.course, name);
  if (!exercise.playable) {
    throw new InputError(`${exercise.id} has nothing to play.`);
  }
  const { files } = workspace.read(exercise);
  const data = await withSandbox(workspace, (sandbox) =>
    savedProject(readGame(workspace.kit), sandbox, exercise, files),
  );
  changeTogether([{ path: resolve(file), data }]);
  printPlain(`Saved ${resolve(file)}. Any browser can play it.`);
}
