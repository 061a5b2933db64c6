// The pages that the desk can save: work for the class, and itself. From disk
// it cannot read its own files, so it writes each part anew from its content.
import type { Course, Files } from '../../checker/Course';
import { assignmentFileName } from '../../coursework/Assignment';
import type { TutorialAssignment } from '../../coursework/Assignment';
import { labFiles } from '../../coursework/site/labSite';
import type { LabChoices } from '../../coursework/site/labSite';
import { oneFile, selfScript } from '../../coursework/site/oneFile';
import { partNames, partScript } from '../../coursework/site/parts';
import type { PartFile } from '../../coursework/site/parts';
import { writeZip } from '../../coursework/zip';
import { homeworkFile } from '../../tutorial/homework';
import type { StepTexts } from '../../tutorial/homework';
import { loadPart, packedPart } from '../shared/parts';
import { saveFile } from '../shared/saveFile';
import { news } from './news';

declare global {
  interface Window {
    /** From desk.js: the function that is the whole desk. */
    fallingClassesDesk: () => void;
    /** From desk.js too: it changes whenever a verdict might. */
    fallingClassesBuild: string;
  }
}

/** What pages.js holds: the files of each page that are not parts. */
interface Pages {
  lab: Files;
  desk: Files;
  reportStyle: string;
  /** A download of made-up students, in Base64, and their gradebook. */
  sample: { zip: string; gradebook: string };
}

export function deliver(name: string, data: string | Uint8Array): void {
  saveFile(name, data);
  news.emit(`${name} is among your downloads.`);
}

export function loadPages(): Promise<Pages> {
  return loadPart('pages.js');
}

/** As one file, or as a zipped folder. */
export async function saveLab(
  course: Course,
  choices: Required<LabChoices>,
  extension: 'html' | 'zip',
): Promise<void> {
  const { lab } = await loadPages();
  const parts = { ...lab, ...(await partFiles(['checker.js', 'game.js'])) };
  const site = await labFiles(parts, course, choices);
  const file = extension === 'zip' ? await writeZip(site) : oneFile(site);
  deliver(assignmentFileName(choices.assignment, extension), file);
}

export async function saveHomework(
  assignment: TutorialAssignment,
): Promise<void> {
  const texts = await loadPart<StepTexts>('texts.js');
  const site = {
    ...(await loadPart<Files>('homework.js')),
    ...(await partFiles(['steps.js', 'judge.js', 'checker.js'])),
  };
  const file = await homeworkFile(site, texts, assignment);
  deliver(assignmentFileName(assignment, 'html'), file);
}

/** The copy holds no class, and none of the teacher's own exercises. */
export async function saveDesk(): Promise<void> {
  const { desk } = await loadPages();
  const site = {
    ...desk,
    'desk.js': selfScript(
      'fallingClassesDesk',
      String(window.fallingClassesDesk),
    ),
    ...(await partFiles(Object.keys(partNames) as PartFile[])),
  };
  deliver('desk.html', oneFile(site));
}

/** The scripts of these names, as they lie in the desk's folder. */
async function partFiles(names: PartFile[]): Promise<Files> {
  const files: Files = {};
  for (const file of names) {
    files[file] = partScript(file, await packedPart(file));
  }
  return files;
}
