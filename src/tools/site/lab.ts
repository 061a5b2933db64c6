import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { courseScript, courseScriptFile } from '../../course/labSite';
import { buildCourse } from '../kit/course';
import { root } from '../root';
import { buildGame } from './game';
import { writeLabPage } from './labPage';

const links = { Game: '../index.html', Tutorial: '../tutorial/index.html' };

/** The lab with every exercise, as a folder beside the game page. */
export async function buildLab(outDir: string): Promise<void> {
  mkdirSync(outDir, { recursive: true });
  const script = courseScript(await buildCourse(), links);
  writeFileSync(join(outDir, courseScriptFile), script);
  await writeLabPage(outDir, await builtGame(resolve(outDir, '..')));
}

/** The page that `npm start` serves needs its server, so it will not do. */
async function builtGame(site: string): Promise<string> {
  if (site === join(root, 'dist')) return site;
  const folder = join(root, '.cache', 'lab-game');
  await buildGame(folder);
  return folder;
}
