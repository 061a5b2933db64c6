import { join, resolve } from 'node:path';
import { courseScript, courseScriptFile } from '../../coursework/site/labSite';
import { buildCourse } from '../kit/course';
import { root } from '../root';
import { writeFiles } from '../writeFiles';
import { buildGame } from './game';
import { labPage } from './labPage';

const links = { Game: '../index.html', Tutorial: '../tutorial/index.html' };

/** The lab with every exercise, as a folder beside the game page. */
export async function buildLab(outDir: string): Promise<void> {
  writeFiles(outDir, {
    [courseScriptFile]: await courseScript(await buildCourse(), links),
    ...(await labPage(await builtGame(resolve(outDir, '..')))),
  });
}

/** The page that `npm start` serves needs its server, so it will not do. */
async function builtGame(site: string): Promise<string> {
  if (site === join(root, 'dist')) return site;
  const folder = join(root, '.cache', 'lab-game');
  await buildGame(folder);
  return folder;
}
