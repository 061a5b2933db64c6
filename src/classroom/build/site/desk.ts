import { join } from 'node:path';
import { filesIn } from '../../cli/disk';
import { fingerprint } from '../../coursework/fingerprint';
import { courseScript, courseScriptFile } from '../../coursework/site/labSite';
import { partScript, selfScript } from '../../coursework/site/oneFile';
import { buildCourse } from '../kit/course';
import { writeFiles } from '../writeFiles';
import { deskSample } from './deskSample';
import { bundle, htmlOf } from './page';
import { tutorialParts } from './tutorial';

/** The desk, as a folder beside the lab's and the tutorial's, which come first. */
export async function buildDesk(outDir: string): Promise<void> {
  const course = await buildCourse();
  // The checker and the game serve the desk, and go into the labs it saves.
  const {
    'checker.js': checker,
    'game.js': game,
    ...lab
  } = filesIn(join(outDir, '..', 'lab'));
  delete lab[courseScriptFile];
  const desk = {
    'index.html': htmlOf('desk'),
    'desk.css': await bundle('desk/styles/desk.css'),
  };
  const parts = {
    'checker.js': 'fallingClassesChecker',
    'game.js': 'fallingClassesGame',
    'pages.js': 'fallingClassesPages',
    ...tutorialParts,
  };
  const { zip, gradebook } = await deskSample(course);
  const sample = { zip: Buffer.from(zip).toString('base64'), gradebook };
  const build = fingerprint(checker + courseScript(course));
  const main =
    partScript('fallingClassesBuild', build) + (await bundle('desk/main.ts'));

  writeFiles(outDir, {
    ...desk,
    [courseScriptFile]: courseScript(course),
    'desk.js': selfScript('fallingClassesDesk', `function () {${main}}`),
    'checker.js': checker,
    'game.js': game,
    ...filesIn(join(outDir, '..', 'tutorial'), Object.keys(tutorialParts)),
    'pages.js': partScript(parts['pages.js'], { lab, desk, parts, sample }),
    'sample-class.zip': zip,
    'sample-gradebook.csv': gradebook,
  });
}
