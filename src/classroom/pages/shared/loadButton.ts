import $ from 'jquery/slim';
import { button, messageOf, openDialog, paragraph, when } from './controls';
import { acceptDrops, fileInput } from './files';
import type { ChosenFile } from './files';
import type { StudentWork } from './storage/StudentWork';

interface Loader {
  title: string;
  about: string;
  /** What it throws is shown as the reason why nothing was loaded. */
  take(files: ChosenFile[]): Promise<void>;
  /** Is given what the notebook's `changeStudent` takes. */
  bringBack(name: string, key: string): unknown;
}

/** `#load` offers files, a folder, and the work that was set aside. */
export function wireLoadButton(notebook: StudentWork, loader: Loader): void {
  const take = (files: ChosenFile[]): Promise<void> =>
    loader.take(files).catch((error) => {
      const source = files[0]?.path.split('/')[0] ?? 'The folder';
      const why = paragraph(`${source}: ${messageOf(error)}`);
      openDialog('Nothing was loaded', [why]);
    });
  const picker = fileInput('files', take).attr({ id: 'picker', hidden: '' });
  const folder = fileInput('folder', take).attr({ id: 'folder', hidden: '' });
  acceptDrops(document.body, take);

  $('#load').after(picker, folder);
  $('#load').on('click', () => {
    const choices = $('<p class="buttons">').append(
      button('Choose the file', () => picker[0].click()).addClass('primary'),
      button('Choose a folder', () => folder[0].click()),
    );
    const aside = notebook.setAside().map(([key, { name, keptAt }]) =>
      $('<div class="version">').append(
        $('<span>').text(`Set aside: ${name || 'no name'}, ${when(keptAt)}`),
        button('Bring back', () => loader.bringBack(name, key)),
      ),
    );
    openDialog(loader.title, [paragraph(loader.about), choices, ...aside]);
  });
}
