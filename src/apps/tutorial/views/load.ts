import $ from 'jquery/slim';
import { loadProject } from '../../../course/tutorial/loadProject';
import { notify } from '../../../ui/notices';
import {
  button,
  closeDialog,
  messageOf,
  openDialog,
  paragraph,
  say,
  when,
} from '../../shared/controls';
import { acceptDrops, fileInput } from '../../shared/files';
import type { ChosenFile } from '../../shared/files';
import { isSameName } from '../../shared/storage/Notebook';
import type { Project } from '../Project';

/** Takes back a project or a hand-in. What was here is never lost. */
export function offerLoading(project: Project): void {
  const { notebook } = project;

  async function take(chosen: ChosenFile[]): Promise<void> {
    try {
      const { files, leftOut, from } = await loadProject(chosen);
      project.followOtherTabs();
      const { name } = notebook;
      const isAnother = from && name && !isSameName(name, from.name);
      if (isAnother && !changeStudent(project, from.name)) return;
      project.replace(files, 'Before a project was loaded', from?.journey);
      if (from) notebook.name = from.name;
      closeDialog();
      say('Loaded. What was here is in Earlier versions.');
      if (isAnother)
        notify(`${name}’s work is set aside. Load brings it back.`);
      if (leftOut.length > 0) notify(leftOut.join(' '));
    } catch (error) {
      openDialog('Nothing was loaded', [paragraph(messageOf(error))]);
    }
  }

  const picker = fileInput('files', take).attr({ id: 'picker', hidden: '' });
  const folder = fileInput('folder', take).attr({ id: 'folder', hidden: '' });
  acceptDrops(document.body, take);
  $('#load')
    .after(picker, folder)
    .on('click', () => {
      const about = paragraph(
        'Choose a hand-in, or the zip or folder of a project. Or drop it on ' +
          'this page.',
      );
      const choices = $('<p class="buttons">').append(
        button('Choose the file', () => picker[0].click()).addClass('primary'),
        button('Choose a folder', () => folder[0].click()),
      );
      const aside = notebook.setAside().map(([key, { name, keptAt }]) =>
        $('<div class="version">').append(
          $('<span>').text(`Set aside: ${name || 'no name'}, ${when(keptAt)}`),
          button('Bring back', () => changeStudent(project, name, key)),
        ),
      );
      openDialog('Load a project', [about, choices, ...aside]);
    });
}

/** Sets the present work aside, or says why it cannot. */
export function changeStudent(
  project: Project,
  name: string,
  key?: string,
): boolean {
  closeDialog();
  const isChanged = project.changeStudent(name, key);
  if (isChanged) say('What was here is set aside. Load brings it back.');
  else notify('This browser’s storage is too full to set the work aside.');
  return isChanged;
}
