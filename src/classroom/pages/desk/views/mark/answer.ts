import $ from 'jquery/slim';
import { count } from '../../../../checker/count';
import { listText } from '../../../../grading/text';
import type { RowCell } from '../../../../grading/Row';
import {
  isPublishedCode,
  samePieces,
  sameWhys,
} from '../../../../grading/report/alike';
import { markup } from '../../../../grading/report/html';
import { listings, whyView } from '../../../../grading/report/panel';
import {
  button,
  openDialog,
  paragraph,
  showNews,
} from '../../../shared/controls';
import { findingsOf } from '../../../shared/findings';
import { gameFrame } from '../../../shared/frames';
import { listing, prose } from '../../../shared/prose';
import type { Desk } from '../../Desk';
import { fill, openScreen } from '../drawing';
import type { Spot } from './route';

/** The student's code with their changes marked, their words and the verdict. */
export function answerPanes(desk: Desk, { student, column }: Spot): JQuery[] {
  const { rows } = desk;
  const cell = rows[student].cells[column];
  const { exercise, verdict } = cell;
  const alike = (groups: number[][], what: string): string | false => {
    const others = fellows(groups, student).map((at) => rows[at].name);
    return (
      others.length > 0 &&
      `${what} as ${count(others.length, 'other')}: ${listText(others)}.`
    );
  };
  const codeFacts = [
    alike(samePieces(rows, column), 'The same code'),
    !!verdict?.shapes &&
      isPublishedCode(cell) &&
      'It is the published solution’s code.',
  ];

  const code = $('<div class="report pane">');
  fill(
    code,
    cell.files
      ? markup`${listings(cell)}`
      : markup`<p>Nothing was handed in.</p>`,
  );
  const words = $('<div class="report">');
  fill(
    words,
    markup`${whyView(cell)}<p class="hint">${alike(sameWhys(rows, column), 'The same words')}</p>`,
  );
  const tools = $('<p class="buttons">').append(
    exercise.playable && verdict
      ? button('Play it', () => play(desk, cell))
      : [],
    button('Task and solution', () => showTask(cell)),
    paragraph(codeFacts.filter(Boolean).join(' '), 'hint'),
  );
  const findings = $('<div class="findings">').append(
    verdict ? findingsOf(verdict) : [],
  );
  const judged = $(
    '<div class="pane" tabindex="0" role="group" aria-label="Verdict">',
  );
  // The first change is what the teacher came to see.
  requestAnimationFrame(() => {
    const first = code.find('.fault')[0] ?? code.find('ins')[0];
    if (first) code.scrollTop(first.offsetTop - code[0].clientHeight / 3);
  });
  return [code, judged.append(words, tools, findings)];
}

/** The others in a student's group. */
export function fellows(groups: number[][], student: number): number[] {
  const group = groups.find((each) => each.includes(student)) ?? [];
  return group.filter((other) => other !== student);
}

async function play(
  desk: Desk,
  { exercise, files, verdict }: RowCell,
): Promise<void> {
  const fixed = { ...files, ...verdict?.fix?.files };
  showNews('Starting the game…');
  const guest = await desk.checkers[0]
    .ask('playScript', [[exercise, fixed]])
    .finally(() => showNews(''));
  const frame = await gameFrame(guest);
  openScreen(
    verdict?.fix ? 'Their piece, with its typos fixed' : 'Their piece',
    frame,
  );
}

function showTask({ exercise: { readme, answers } }: RowCell): void {
  const solution = answers
    ? [prose(answers.explanation), ...listing(answers.solution)]
    : [];
  openDialog('Task and solution', [prose(readme), ...solution]);
}
