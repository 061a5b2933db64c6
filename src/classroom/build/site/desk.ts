import { join } from 'node:path';
import { filesIn } from '../../cli/disk';
import { fingerprint } from '../../coursework/fingerprint';
import { courseScript, courseScriptFile } from '../../coursework/site/labSite';
import { noticesFile, selfScript } from '../../coursework/site/oneFile';
import { dataPart } from '../../coursework/site/parts';
import { buildCourse } from '../kit/course';
import { allNotices } from '../notices';
import { writeFiles } from '../writeFiles';
import { deskSample } from './deskSample';
import { bundle, htmlOf } from './page';

const tutorialParts = ['steps.js', 'texts.js', 'judge.js', 'homework.js'];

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
    [noticesFile]: allNotices(),
  };
  const { zip, gradebook } = await deskSample(course);
  const sample = { zip: Buffer.from(zip).toString('base64'), gradebook };
  const reportStyle = await bundle('desk/report/page.css');
  const coursePart = await courseScript(course);
  const tutorial = filesIn(join(outDir, '..', 'tutorial'), tutorialParts);
  const build = fingerprint(checker + coursePart + Object.values(tutorial));
  const main = `window.fallingClassesBuild = '${build}';
${await bundle('desk/main.tsx')}`;

  writeFiles(outDir, {
    ...desk,
    [courseScriptFile]: coursePart,
    'desk.js': selfScript('fallingClassesDesk', `function () {${main}}`),
    'checker.js': checker,
    'game.js': game,
    ...tutorial,
    'pages.js': await dataPart('pages.js', { lab, desk, sample, reportStyle }),
    'sample-class.zip': zip,
    'sample-gradebook.csv': gradebook,
  });
}
