import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import { tutorialAssignment } from '../../../coursework/Assignment';
import { homeworkFile } from '../../../tutorial/homework';
import type { StepTexts } from '../../../tutorial/homework';
import { markHomework } from '../../../grading/tutorial/markHomework';
import { homeworkText } from '../../../tutorial/homeworkText';
import { button, messageOf, paragraph } from '../../shared/controls';
import { loadPart } from '../../shared/parts';
import { openJudge } from '../../shared/tutorial/openJudge';
import type { Desk } from '../Desk';
import { deliver, partFiles } from '../outputs';
import { card, labelled } from '../views/drawing';

export function tutorialView(desk: Desk): JQuery {
  return $('<div class="stack">').append(homeworkCard(), readersCard(desk));
}

function homeworkCard(): JQuery {
  const [first, last] = [10, 19].map((step) =>
    $('<input type="number" min="1" max="30">').val(step),
  );
  const refusal = paragraph('', 'bad').attr('role', 'alert');
  const save = button('Save the homework as one file', () => {
    refusal.text('');
    saveHomework(Number(first.val()), Number(last.val())).catch((error) =>
      refusal.text(messageOf(error)),
    );
  });
  return card(
    'Set steps as homework',
    paragraph(
      'The file holds those steps with their editor, and needs no network. ' +
        'A student with no project yet starts from the first step’s code.',
    ),
    $('<p class="buttons">').append(
      labelled('From step', first),
      labelled('To step', last),
      save.addClass('primary'),
    ),
    refusal,
  );
}

async function saveHomework(first: number, last: number): Promise<void> {
  const texts = await loadPart<StepTexts>('texts.js');
  const site = {
    ...(await loadPart<Files>('homework.js')),
    ...(await partFiles(['steps.js', 'judge.js', 'checker.js'])),
  };
  const file = await homeworkFile(
    site,
    texts,
    tutorialAssignment('', first, last),
  );
  deliver(`tutorial-${first}-to-${last}.html`, file);
}

function readersCard(desk: Desk): JQuery {
  const [first, last] = [10, 19].map((step) =>
    $('<input type="number" min="1" max="30">').val(step),
  );
  const list = $('<div>');
  const mark = button('Mark the homework', async () => {
    const judge = await openJudge();
    const range = { first: Number(first.val()), last: Number(last.val()) };
    const rows = await markHomework(
      desk.schoolClass.students,
      range,
      judge,
    ).finally(() => judge.close());
    list
      .empty()
      .append(
        rows.map(({ name, cells: [{ homework }] }) =>
          $('<pre>').text(
            `${name}: ${homework ? homeworkText(homework) : 'no mark'}`,
          ),
        ),
      );
  });
  return card(
    'Marks',
    labelled('First step', first),
    labelled('Last step', last),
    mark,
    list,
  );
}
