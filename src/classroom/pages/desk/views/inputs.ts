import $ from 'jquery/slim';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
} from '../../shared/controls';
import { fileInput } from '../../shared/files';
import type { ChosenFile } from '../../shared/files';
import { ClassFolder } from '../ClassFolder';
import type { Desk } from '../Desk';
import { takeFiles, takeMarking, takeRoster, takeSample } from '../takeFiles';
import { card, chooser, redrawOn, labelled } from './drawing';

/** Where the work, the roster and a saved marking are chosen. */
export function inputCards(desk: Desk): JQuery {
  const take = (files: ChosenFile[]): Promise<void> => takeFiles(desk, files);
  const advice = paragraph('');
  const sample = button('Try a sample class', () => takeSample(desk));
  const another = button('Start a new class', () =>
    desk.open(new ClassFolder()),
  );
  const name = $<HTMLInputElement>('<input type="text" autocomplete="off">');
  name.on('change', async () => {
    await desk.folder.change(() => ({ name: name[0].value.trim() }));
    desk.tell();
  });
  const naming = $('<p class="buttons">').append(
    labelled('Call this class', name),
    another.addClass('link'),
  );
  const added = $('<ul class="chosen">');
  const roster = $('<ul class="chosen">');
  const view = $('<div class="cards">').append(
    card(
      'The class’s work',
      advice,
      $('<p class="buttons">').append(
        chooser('Hand-ins', fileInput('files', take)).addClass('primary'),
        chooser('A folder', fileInput('folder', take)),
        sample.addClass('link'),
      ),
      added,
      naming,
    ).addClass('drop'),
    card(
      'If you have them',
      paragraph(
        'A roster shows who sent nothing. Your Canvas export or Moodle worksheet serves as one, and comes back filled in.',
      ),
      $('<p class="buttons">').append(
        rosterChooser(desk, 'Roster or gradebook'),
        button('Paste names', () => offerPasting(desk)),
        chooser(
          'Saved marking',
          fileInput('files', async (files) => {
            for (const { file } of files) await takeMarking(desk, file);
          }),
        ),
      ),
      roster,
    ),
  );

  const item = (file: string, remove: () => Promise<void>): JQuery =>
    $('<li>').append(
      $('<bdi>').text(file),
      button('Remove', () => remove().then(() => desk.update()))
        .addClass('link')
        .attr('aria-label', `Remove ${file}`),
    );
  let drawn: unknown;
  return redrawOn(desk, view, () => {
    const { folder } = desk;
    if (drawn === folder.cover) return;
    drawn = folder.cover;
    const { additions, roster: file } = folder.cover;
    const hasWork = additions.length > 0;
    advice.text(
      hasWork
        ? 'Add late work in the same way: your marks stay.'
        : 'Drop the zip from Canvas, Moodle or Teams on this page, or a folder, or many hand-ins. Or choose them here. Nothing leaves this computer.',
    );
    sample.prop('hidden', hasWork);
    naming.prop('hidden', !hasWork);
    name.val(folder.cover.name);
    added
      .empty()
      .append(
        additions.map(({ key, name }) => item(name, () => folder.remove(key))),
      );
    roster
      .empty()
      .append(
        file
          ? item(file.name, () => folder.change(() => ({ roster: undefined })))
          : [],
      );
  });
}

export function rosterChooser(desk: Desk, label: string): JQuery {
  const input = fileInput('files', ([{ file }]) => takeRoster(desk, file));
  return chooser(label, input.prop('multiple', false));
}

function offerPasting(desk: Desk): void {
  const box = $<HTMLTextAreaElement>('<textarea rows="10">');
  const use = (): void => {
    closeDialog();
    takeRoster(desk, box[0].value);
  };
  openDialog(
    'Paste names',
    [labelled('A name on each line, or cells copied from a spreadsheet', box)],
    [button('Use these names', use).addClass('primary')],
    'Cancel',
  );
}
