import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { studentName } from '../../../coursework/names';
import { testAssignment } from '../../../coursework/Assignment';
import { InputError } from '../../../coursework/InputError';
import { paperKey, testOf } from '../../../coursework/papers/Paper';
import type { Paper, Test } from '../../../coursework/papers/Paper';
import { button, paragraph } from '../../shared/controls';
import type { Desk } from '../Desk';
import { saveLab } from '../outputs';
import { card, redrawOn, labelled } from '../views/drawing';
import { keySheet, paperSheet } from './printout';

export function testCard(desk: Desk): JQuery {
  const word = $('<input type="text" autocomplete="off">');
  const names = $('<textarea rows="3" placeholder="One name on each line">');
  const outcome = paragraph('').attr('role', 'status');

  const action = (label: string, use: (test: Test) => unknown): JQuery =>
    button(label, async () => {
      outcome.text('');
      try {
        await use(await testOf(String(word.val())));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcome.text(error.message).attr('class', 'bad');
      }
    });
  const save = (file: string) => (test: Test) =>
    saveLab(file, desk.published, {
      solutions: false,
      hints: false,
      assignment: testAssignment('', test),
    });
  const print = (sheetOf: typeof keySheet) => (test: Test) => {
    const papers = papersFor(test, String(names.val()));
    $('#printout').remove();
    $('<div id="printout">').append(papers.map(sheetOf)).appendTo('body');
    addEventListener('afterprint', () => $('#printout').remove(), {
      once: true,
    });
    outcome.text(`${count(papers.length, 'student')}.`).attr('class', 'hint');
    window.print();
  };

  const view = card(
    'A test',
    paragraph(
      'Each student gets a paper of their own, made from your word and their name, for about 40 minutes. Keep the word to yourself: it marks the papers, and prints their keys.',
    ),
    $('<p class="buttons">').append(
      labelled('Test word', word),
      action('Save the test as one file', save('test.html')).addClass(
        'primary',
      ),
      action('Save the test as a zip', save('test.zip')),
    ),
    $('<p class="buttons">').append(
      labelled('Names, for printing', names),
      action('Print papers', print(paperSheet)),
      action('Print keys', print(keySheet)),
    ),
    outcome,
  );
  let listed = '';
  return redrawOn(desk, view.addClass('wide'), () => {
    const now = desk.roster?.people.map(({ name }) => name).join('\n') ?? '';
    if (now !== listed) names.val((listed = now));
  });
}

function papersFor(test: Test, list: string): Paper[] {
  const lines = list.split('\n').filter((line) => /\p{L}|\p{N}/u.test(line));
  const papers = lines.map((line) => ({ ...test, name: studentName(line) }));
  if (papers.length === 0) {
    throw new InputError('Give the names, one on each line.');
  }
  const keys = papers.map(paperKey);
  const twice = papers.find((_, at) => keys.indexOf(keys[at]) < at);
  if (!twice) return papers;
  throw new InputError(
    `${twice.name} is there twice, and both would get one paper. Add an initial or a number.`,
  );
}
