import $ from 'jquery/slim';
import {
  handInFileName,
  leftOutOf,
  writeHandIn,
} from '../../coursework/handIn';
import { studentName } from '../../coursework/names';
import type { HandIn } from '../../coursework/handIn';
import { button, messageOf, paragraph } from './controls';
import { saveFile } from './files';
import type { StudentWork } from './storage/StudentWork';

/** Safari unpacks a zip as it arrives, and a folder cannot be uploaded. */
const unpacksZips = /Macintosh.*Version\/.*Safari/.test(navigator.userAgent);

/** Asks for a name, and saves the hand-in. */
export function handInForm(
  notebook: StudentWork,
  content: () => Omit<HandIn, 'name' | 'savedAt'>,
  onSaved = (): void => {},
): JQuery {
  const input = $('<input id="name" maxlength="100" autocomplete="off">');
  const outcome = $('<p id="outcome" role="status">');

  async function save(extension: string): Promise<void> {
    try {
      const name = (notebook.name = studentName(String(input.val())));
      const handIn = { ...content(), name, savedAt: Date.now() };
      const file = handInFileName(name).replace(/zip$/, extension);
      saveFile(file, await writeHandIn(handIn));
      onSaved();
      const where = `Look for ${file} in your downloads. This page sends it nowhere.`;
      const leftOut = leftOutOf(handIn);
      outcome
        .text([where, ...leftOut].join(' '))
        .attr('class', leftOut.length > 0 ? 'bad' : 'good');
    } catch (error) {
      outcome.text(messageOf(error)).attr('class', 'bad');
      input.trigger('focus');
    }
  }

  const form = $('<form class="bar">').append(
    '<label for="name">Your full name</label>',
    input.val(notebook.name),
    '<button class="primary">Download the hand-in</button>',
  );
  form.on('submit', (event) => {
    event.preventDefault();
    save(unpacksZips ? 'fallingclasses' : 'zip');
  });
  const forSafari = paragraph(
    'Safari unpacks a zip, so your file ends in .fallingclasses: upload it ' +
      'as it is. If only a zip will do, choose Compress on the folder that ' +
      'Safari makes of this: ',
    'hint',
  ).append(button('Download a zip', () => save('zip')).addClass('link'));
  return $('<div class="stack">').append(
    form,
    outcome,
    unpacksZips ? forSafari : [],
  );
}
