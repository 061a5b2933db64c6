import $ from 'jquery/slim';
import {
  handInFileName,
  studentName,
  writeHandIn,
} from '../../../course/handIn';
import { InputError } from '../../../course/InputError';
import { allWork } from '../handIns';
import type { Lab } from '../Lab';
import { button, openDialog, paragraph } from '../../shared/controls';
import { saveFile } from '../../shared/files';
import { results } from './progress';

/** Saving the hand-in, and then leaving a shared computer clean. */
export function offerHandIn(lab: Lab): void {
  const { notebook } = lab;
  const present = (): string => JSON.stringify(allWork(lab));
  let handedIn = '';

  $('#hand-in').on('click', () => {
    lab.followOtherTabs();
    lab.checkNow();
    const name = $('<input id="name" maxlength="100" autocomplete="off">');
    const outcome = $('<p id="outcome" role="status">');
    const form = $('<form class="bar">').append(
      '<label for="name">Your full name</label>',
      name.val(notebook.name),
      '<button class="primary">Save the hand-in</button>',
    );
    form.on('submit', async (event) => {
      event.preventDefault();
      try {
        outcome
          .text(await save(studentName(String(name.val()))))
          .attr('class', 'good');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcome.text(error.message).attr('class', 'bad');
        name.trigger('focus');
      }
    });
    const about = paragraph(
      'One small zip holds all your answers. Give it to your teacher, and ' +
        'keep a copy: Load brings it back on any computer.',
    );
    const clear = button('Clear my work from this computer…', askToClear);
    openDialog('Hand in', [about, form, outcome, results(lab)], [clear]);
  });

  addEventListener('beforeunload', (event) => {
    if (!notebook.hasUnsavedWork || handedIn === present()) return;
    event.preventDefault();
    event.returnValue = true; // Chromium before 119 asks only if this is set.
  });

  async function save(name: string): Promise<string> {
    notebook.name = name;
    const exercises = allWork(lab);
    const file = handInFileName(name);
    saveFile(file, await writeHandIn({ name, savedAt: Date.now(), exercises }));
    handedIn = present();
    return `Look for ${file} in your downloads. The lab sends it nowhere.`;
  }

  function askToClear(): void {
    const warning =
      handedIn === present()
        ? paragraph('Make sure that you have your hand-in, somewhere safe.')
        : paragraph('You have not just saved a hand-in of this work.', 'bad');
    const clear = button('Clear everything', () => {
      notebook.clear();
      // A new page, so that not even the editor's undo remembers.
      history.replaceState(null, '', location.href.split('#')[0]);
      location.reload();
    });
    const about = paragraph(
      'For a shared computer. This removes your answers, their earlier ' +
        'versions and your name from this browser, and cannot be undone. ' +
        'It does not remove a hand-in from the downloads folder.',
    );
    const buttons = [clear.addClass('danger')];
    openDialog('Clear your work?', [about, warning], buttons, 'Keep my work');
  }
}
