import $ from 'jquery/slim';
import { writeZip } from '../../../coursework/zip';
import {
  askBeforeLeaving,
  button,
  openDialog,
  paragraph,
  showNews,
} from '../../shared/controls';
import { saveFile } from '../../shared/files';
import { handInForm } from '../../shared/handInForm';
import type { Project } from '../Project';
import { changeReader } from './load';

/** The two ways to take the project away: for Node, and for the teacher. */
export function bindProjectHandIn(project: Project): void {
  const { notebook } = project;
  let saved: unknown;

  $('#download').on('click', async () => {
    project.remember();
    saved = project.files;
    saveFile('my-game.zip', await writeZip(project.files));
    showNews(
      'Unpack my-game.zip, and run npm install and npm start in its folder.',
    );
  });

  $('#hand-in').on('click', () => {
    project.followOtherTabs();
    if (!project.isBegun) {
      return openDialog('Hand in', [paragraph('You have no work here yet.')]);
    }
    const { name } = notebook;
    const form = handInForm(
      notebook,
      () => ({
        exercises: {},
        tutorial: { about: project.journey, files: project.files },
      }),
      () => (saved = project.files),
    );
    const { passed } = project.journey;
    const earlier = passed
      ? `, also as it was at step ${passed.step}’s tick`
      : '';
    const about = paragraph(
      `One small file holds your project${earlier}. Your teacher sees the ` +
        'furthest step that it passes, where you started, and how many ' +
        'listings were made for you. Load brings it back on any computer.',
    );
    const leave = button(
      name ? `Not ${name}? Set this work aside` : 'Set this work aside',
      () => changeReader(project, ''),
    );
    openDialog('Hand in', [about, form], [leave]);
  });

  askBeforeLeaving(() => notebook.hasUnsavedWork && saved !== project.files);
}
