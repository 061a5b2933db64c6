import { count } from '../../checker/count';
import { panelsOf } from '../../checker/Failure';
import { whyAnswer } from '../../checker/why';
import { remarksOn, titleOf } from '../grading/Row';
import type { Row } from '../grading/Row';
import type { Download } from '../grading/submissions';
import type { Findings } from './Findings';
import { answerLink, markup } from './html';
import type { Markup } from './html';
import { picture } from './pictures';

/** What could not be graded comes first, and is never folded away. */
export function notes(rows: Row[], download: Download): Markup | undefined {
  const { unplaced, remarks } = download;
  const itemsFor = (isRead: boolean): Markup[] =>
    rows.flatMap((row, at) => {
      const text = remarksOn(row)
        .slice(isRead ? 0 : 1)
        .join(' ');
      if (row.isRead !== isRead || !text) return [];
      return markup`<li id="note-${at + 1}"><b><bdi>${titleOf(row)}</bdi>:</b> ${text}</li>`;
    });
  const plain = (text: string): Markup => markup`<li>${text}</li>`;
  const groups: [string, Markup[]][] = [
    ['Not graded', itemsFor(false)],
    ['Not placed', unplaced.map(plain)],
    ['Graded, with a note', [...remarks.map(plain), ...itemsFor(true)]],
  ];
  const cards = groups
    .filter(([, items]) => items.length > 0)
    .map(
      ([title, items], at) =>
        markup`<details class="card" ${(at === 0 || items.length <= 5) && 'open'}>
          <summary><h3>${title} (${items.length})</h3></summary>
          <ul>${items}</ul>
        </details>`,
    );
  return cards.length > 0 ? markup`${cards}` : undefined;
}

/** One question at a time, with every answer to it. */
export function whyAnswers(all: Findings[], rows: Row[]): Markup {
  const cards = all.map(({ exercise, whys }) => {
    const answers = whys.flatMap(
      (why, at) =>
        markup`<dt>${answerLink(at, exercise.id, rows[at].name)}</dt><dd>${why}</dd>`,
    );
    const model = whyAnswer(exercise.answers?.solution ?? {});
    return markup`<details class="card">
      <summary><h3>${exercise.number}. ${exercise.title}</h3>
        <span class="tally">${count(answers.length, 'answer')}</span></summary>
      <p class="advice"><b>${exercise.why}</b></p>
      ${model && markup`<p class="advice quiet">The solution says: ${model}</p>`}
      ${answers.length > 0 && markup`<dl>${answers}</dl>`}
    </details>`;
  });
  return markup`<p class="quiet">These carry no marks. They are for you to
    read.</p>${cards}`;
}

export function inventions(all: Findings[], rows: Row[]): Markup | undefined {
  const items = all.flatMap(({ exercise, column, pieces }) =>
    pieces.flatMap((shapes = [], at) => {
      const isPassed = rows[at].cells[column].status === 'passed';
      return markup`<li class="card">
        <p>${answerLink(at, exercise.id, rows[at].name)}
          ${!isPassed && markup`<small class="bad">not passed</small>`}</p>
        ${picture(panelsOf(shapes))}
      </li>`;
    }),
  );
  return items.length ? markup`<ul class="gallery">${items}</ul>` : undefined;
}
