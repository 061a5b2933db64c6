import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import { tutorialAssignment } from '../../../coursework/Assignment';
import type { Student } from '../../../grading/Student';
import { markup } from '../../../grading/report/html';
import { homeworkFile } from '../../../tutorial/homework';
import type { StepTexts } from '../../../tutorial/homework';
import { readerMarkup, tutorialCsv } from '../../../grading/tutorial/results';
import type { ReaderRow } from '../../../grading/tutorial/results';
import type {
  TutorialJudge,
  TutorialResult,
} from '../../../tutorial/TutorialJudge';
import { button, messageOf, paragraph } from '../../shared/controls';
import { loadPart } from '../../shared/parts';
import { openJudge } from '../../shared/tutorial/openJudge';
import { projectGame } from '../../shared/tutorial/projectGame';
import type { Desk } from '../Desk';
import { deliver, partFiles } from '../outputs';
import {
  card,
  fileButton,
  redrawOn,
  labelled,
  openScreen,
} from '../views/drawing';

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

/** Projects are judged only while this section is open, and each only once. */
function readersCard(desk: Desk): JQuery {
  const [status, list] = [paragraph('').attr('role', 'status'), $('<div>')];
  const known = new Map<string, TutorialResult>();
  let opened: TutorialJudge | undefined;
  let drawn = '';

  async function judgeAll(students: Student[], key: string): Promise<void> {
    const judge = (opened ??= await openJudge());
    const rows: ReaderRow[] = [];
    for (const student of students) {
      if (drawn !== key) return;
      status.text(`Checking ${rows.length + 1} of ${students.length}…`);
      const work = JSON.stringify(student.tutorial);
      const result =
        known.get(work) ?? (await judge.furthest(student.tutorial));
      known.set(work, result);
      if (drawn !== key) return;
      const row = { ...result, student };
      rows.push(row);
      list.append(readerView(judge, row));
    }
    status.empty().append(fileButton('tutorial.csv', () => tutorialCsv(rows)));
  }

  return redrawOn(desk, card('How far each student is', status, list), () => {
    const { students } = desk.schoolClass;
    const key = JSON.stringify(students.map((s) => [s.name, s.id, s.tutorial]));
    if (key === drawn) return;
    drawn = key;
    list.empty();
    status.text('No hand-in from the tutorial has been taken in.');
    if (!students.some(({ tutorial }) => tutorial)) return;
    judgeAll(students, key).catch((error) => status.text(messageOf(error)));
  });
}

function readerView(judge: TutorialJudge, row: ReaderRow): JQuery {
  const view = $(readerMarkup(row, markup`<p class="play"></p>`).text);
  const play = button('Play their game', async () => {
    const game = await projectGame(judge, row.files);
    openScreen(`${row.student.name}’s game`, game);
  });
  view.children('.play').append(play);
  return view;
}
