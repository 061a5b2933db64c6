import { loadProject } from '../../../tutorial/loadProject';
import { notify } from '../../../../ui/notices';
import { closeDialog, showNews } from '../../shared/controls';
import type { ChosenFile } from '../../shared/files';
import { wireLoadButton } from '../../shared/loadButton';
import { isSameTypedName } from '../../shared/storage/StudentWork';
import type { Project } from '../Project';

/** Takes back a project or a hand-in. What was here is never lost. */
export function bindProjectLoad(project: Project): void {
  const { notebook } = project;

  async function take(chosen: ChosenFile[]): Promise<void> {
    const { files, leftOut, from } = await loadProject(chosen);
    project.followOtherTabs();
    const { name } = notebook;
    // Work with no name on it may be anyone's, and so may its ticks.
    const isAnother =
      from && project.isBegun && !isSameTypedName(name, from.name);
    if (isAnother && !changeReader(project, from.name)) return;
    project.replace(files, 'Before a project was loaded', from?.journey);
    if (from) notebook.name = from.name;
    closeDialog();
    showNews('Loaded. What was here is in Earlier versions.');
    if (isAnother)
      notify('The work that was here is set aside. Load brings it back.');
    if (leftOut.length > 0) notify(leftOut.join(' '));
  }

  wireLoadButton(notebook, {
    title: 'Load a project',
    about:
      'Choose a hand-in, or the zip or folder of a project. Or drop it on ' +
      'this page.',
    take,
    bringBack: (name, key) => changeReader(project, name, key),
  });
}

/** Sets the present work aside, or says why it cannot. */
export function changeReader(
  project: Project,
  name: string,
  key?: string,
): boolean {
  closeDialog();
  const isChanged = project.changeStudent(name, key);
  if (isChanged) showNews('What was here is set aside. Load brings it back.');
  else notify('This browser’s storage is too full to set the work aside.');
  return isChanged;
}
