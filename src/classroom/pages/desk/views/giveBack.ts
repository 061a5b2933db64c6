import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { gradesCsv } from '../../../grading/csv';
import { feedbackZip } from '../../../grading/feedbackZip';
import { listText } from '../../../grading/text';
import { isUnread } from '../../../grading/marking/applyMarking';
import type { MarkedRow } from '../../../grading/marking/applyMarking';
import { answerLink, markup } from '../../../grading/report/html';
import type { Markup } from '../../../grading/report/html';
import { reportPage } from '../../../grading/report/reportPage';
import { paragraph } from '../../shared/controls';
import type { Desk } from '../Desk';
import {
  card,
  checkbox,
  fileButton,
  fill,
  redrawOn,
  labelled,
  nothingYet,
} from './drawing';
import { gradebookCard } from './gradebook';
import { progress } from './progress';

export function giveBackView(desk: Desk): JQuery {
  let hasCommas = false;
  const warnings = $('<div>');
  const feedbackNotes = $('<ul class="hint">');

  const feedback = fileButton('feedback.zip', async () => {
    const { zip, notes } = await feedbackZip(desk.marked());
    fill(
      feedbackNotes,
      markup`${notes.map((note) => markup`<li>${note}</li>`)}`,
    );
    return zip;
  });
  const grades = fileButton('grades.csv', () =>
    gradesCsv(desk.marked(), desk.exercises, hasCommas),
  );
  const report = fileButton('report.html', () =>
    reportPage(
      desk.folder.downloads.map(({ name }) => name).join(', '),
      desk.marked(),
      desk.exercises,
      desk.classNotes(),
    ),
  );
  const files = $('<div class="cards">').append(
    gradebookCard(desk),
    $('<div class="stack">').append(
      card(
        'For the students',
        paragraph(
          'Each one’s mark, your comments and what to fix next. Upload it whole, after the gradebook.',
        ),
        feedback.addClass('primary'),
        feedbackNotes,
      ),
      card(
        'For your records',
        paragraph(
          'Every mark for a spreadsheet, and a report with everyone’s code. Neither is for the class.',
        ),
        $('<p class="buttons">').append(
          grades,
          report,
          labelled(
            'Write 0,75 for 0.75',
            checkbox(hasCommas, (isOn) => (hasCommas = isOn)),
          ),
        ),
      ),
    ),
  );
  return redrawOn(
    desk,
    $('<div>').append(progress(desk), warnings, files),
    () => {
      const isReady = desk.isComplete && desk.rows.length > 0;
      files.prop('hidden', !isReady);
      fill(feedbackNotes, false);
      fill(
        warnings,
        isReady
          ? unfinished(desk, desk.marked())
          : desk.isComplete && nothingYet,
      );
    },
  );
}

/** What the teacher should settle before the marks are recorded. */
function unfinished({ schoolClass }: Desk, rows: MarkedRow[]): Markup {
  const answers = rows.flatMap(({ cells }, at) =>
    cells.map((cell) => ({ cell, at })),
  );
  const warn = (some: typeof answers, what: string): Markup | false =>
    some.length > 0 &&
    markup`<li>${count(some.length, 'answer')}: ${what}
      ${answerLink(some[0].at, some[0].cell.exercise.id, 'Open the first')}</li>`;
  const asked = schoolClass.questions.filter(
    ({ answer }) => answer === undefined,
  );
  const blank = rows.filter(({ total }) => total === undefined);
  const items = [
    asked.length > 0 &&
      markup`<li>${count(asked.length, 'name')} in doubt. <a href="#take">Say whose the work is</a></li>`,
    warn(
      answers.filter(({ cell }) => cell.flags.length > 0),
      'changed since you marked, or marked differently by two markers.',
    ),
    warn(
      answers.filter(({ cell }) => isUnread(cell)),
      'a “why” or rubric is unmarked, so it counts neither for the student nor against.',
    ),
    blank.length > 0 &&
      markup`<li>No total for ${listText(blank.map(({ name }) => name))}. <a href="#take">See the notes</a></li>`,
  ];
  return markup`${items.some(Boolean) && markup`<ul class="flag">${items}</ul>`}`;
}
