// Who is sitting the test: asked before the paper shows, and open to correction.
import $ from 'jquery/slim';
import { studentName } from '../../../coursework/names';
import { InputError } from '../../../coursework/InputError';
import type { Test } from '../../../coursework/papers/Paper';
import { VersionedStorage } from '../../../../ui/storage/VersionedStorage';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
} from '../../shared/controls';
import { sit, sittersOf } from './Sitter';
import type { Sitter } from './Sitter';

/** A reload goes on with the same paper, but a new tab may be a new student. */
const thisTab = new VersionedStorage(
  'falling-classes.sitting.',
  (_, data) => typeof data === 'string',
  () => sessionStorage,
);

export function askWhoSits(test: Test): Promise<Sitter> {
  const begun = sittersOf(test);
  const before = begun.find(({ paper }) => paper.name === thisTab.read('name'));
  if (before) return Promise.resolve(before);

  document.title = 'Test · Falling Classes';
  const page = $('<div id="sitting" class="prose" role="main">').prependTo(
    'body',
  );
  return new Promise((resolve) => {
    const begin = (sitter: Sitter): void => {
      thisTab.write('name', sitter.paper.name);
      page.remove();
      resolve(sitter);
    };
    const others = begun
      .filter(({ notebook }) => notebook.work.size > 0)
      .map((each) =>
        button(`Go on as ${each.notebook.name}`, () => begin(each)),
      );
    page.append(
      // Not its word: with that, the desk would print the student's key.
      $('<h1>').text('A test on inheritance'),
      paragraph(
        'Your paper is made from your name. It has six questions, for about ' +
          '40 minutes. You will see type errors and can try your pieces, but ' +
          'will not be told whether an answer is right. When you have ' +
          'finished, press Hand in.',
      ),
      nameForm('', 'Start the test', (name) => begin(sit(test, name))),
      others.length > 0 ? paragraph('Or did you begin on this computer?') : [],
      $('<p class="buttons">').append(others),
    );
    $('#sitter').trigger('focus');
  });
}

/** Shows the name in the header, as the button that corrects it. */
export function offerCorrection({ paper, notebook }: Sitter): void {
  const leave = (name: string): void => {
    thisTab.write('name', name);
    location.reload();
  };
  const correct = (name: string): void => {
    // With no work to keep, they may as well have the paper of the right name.
    if (notebook.work.size === 0) {
      notebook.clear();
      return leave(sit(paper, name).paper.name);
    }
    notebook.name = name;
    closeDialog();
  };
  const shown = button('', () => {
    const about = paragraph(
      notebook.work.size === 0
        ? 'You have not begun, so you will get the paper for the new name.'
        : `You keep your work and this paper, which was made for ${paper.name}. Your teacher will see both names.`,
    );
    openDialog(
      'Correct your name',
      [about, nameForm(notebook.name, 'Correct it', correct)],
      [button('I am another student', () => leave(''))],
    );
  });
  const draw = (): void => void shown.text(`Name: ${notebook.name}`);
  // The hand-in's dialog can change the name too.
  document.addEventListener('close', draw, true);
  $('#tools').prepend(
    shown.attr({ id: 'sitter-name', 'aria-haspopup': 'dialog' }),
  );
  draw();
}

function nameForm(
  name: string,
  label: string,
  use: (name: string) => void,
): JQuery {
  const input = $('<input id="sitter" maxlength="100" autocomplete="off">');
  const problem = paragraph('', 'bad').attr('role', 'status');
  const form = $('<form class="bar">').append(
    '<label for="sitter">Your full name</label>',
    input.val(name),
    $('<button class="primary">').text(label),
    problem,
  );
  return form.on('submit', (event) => {
    event.preventDefault();
    try {
      use(studentName(String(input.val())));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem.text(error.message);
    }
  });
}
