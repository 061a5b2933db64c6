import { loadProject } from '../../tutorial/loadProject';
import { closeDialog } from '../shared/components/Dialog';
import { showNotice } from '../shared/components/Notices';
import { askWhose } from '../shared/shell/askWhose';
import type { Loader } from '../shared/shell/LoadDialog';
import type { StudentSession } from '../shared/storage/StudentSession';
import type { Project } from './Project';

/** `present` gives the project of whoever is there, which loading may change. */
export function projectLoader(
  session: StudentSession,
  present: () => Project | undefined,
): Loader {
  return {
    title: 'Load a project',
    about:
      'Choose a hand-in, or the zip or folder of a project. Or drop it on ' +
      'this page.',
    async load(chosen) {
      const { files, leftOut, from } = await loadProject(chosen);
      const load = (): void => {
        const project = present();
        const kept = project?.isBegun
          ? ' What was here is in Earlier versions.'
          : '';
        closeDialog();
        project?.replace(files, 'Before a project was loaded', from?.progress);
        showNotice([`The project is loaded.${kept}`, ...leftOut].join(' '));
      };
      if (from && session.work)
        await askWhose(session, session.work, from, load);
      else load();
    },
  };
}
