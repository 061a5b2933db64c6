import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import { panelsOf } from '../../../contract/Failure';
import { whyAnswer } from '../../checker/why';
import { notesOn, titleOf } from '../Row';
import type { RowCell, Row } from '../Row';
import type { ClassNotes } from '../students';
import { isPublishedCode, publishedRuns, samePieces, sameWhys } from './alike';
import { markup, nameLinks } from './html';
import type { Markup } from './html';
import { pictureMarkup } from './pictures';

/** What could not be graded comes first, and is never folded away. */
export function notes(
  rows: Row[],
  { unplaced, remarks }: ClassNotes,
): Markup | undefined {
  const itemsFor = (isRead: boolean): Markup[] =>
    rows.flatMap((row, at) => {
      const text = notesOn(row).join(' ');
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
export function whyAnswers(rows: Row[], exercises: Exercise[]): Markup {
  const cards = exercises.map((exercise, column) => {
    const groups = sameWhys(rows, column);
    const answers = groups.map((students) => {
      const cell = rows[students[0]].cells[column];
      return markup`<dt class="names">${nameLinks(students, exercise.id, rows)}</dt>
        <dd><p class="typed">${whyWords(cell)}</p>
        ${students.length > 1 && markup`<small>${students.length} students have these words.</small>`}</dd>`;
    });
    const model = whyAnswer(exercise.answers?.solution ?? {});
    return (
      exercise.why &&
      markup`<details class="card">
      <summary><h3>${exercise.label}. ${exercise.title}</h3>
        <span class="tally">${count(groups.flat().length, 'answer')}</span></summary>
      <p class="advice"><b>${exercise.why}</b></p>
      ${model && markup`<p class="advice quiet">The solution says: ${model}</p>`}
      ${answers.length > 0 && markup`<dl>${answers}</dl>`}
    </details>`
    );
  });
  return markup`${cards}`;
}

/** The student's words, with those of the published solution marked. */
export function whyWords(cell: RowCell): Markup {
  const runs = publishedRuns(cell);
  const words = runs.map(({ text, isPublished }) =>
    isPublished ? markup`<mark>${text}</mark>` : text,
  );
  return markup`${words}${
    runs.some(({ isPublished }) => isPublished) &&
    markup` <small>(The marked words are also in the published solution.)</small>`
  }`;
}

export function inventions(
  rows: Row[],
  exercises: Exercise[],
): Markup | undefined {
  const items = exercises.flatMap((exercise, column) =>
    samePieces(rows, column).map((students) => {
      const cell = rows[students[0]].cells[column];
      const facts = [
        students.length > 1 && `${students.length} students have this code.`,
        isPublishedCode(cell) && 'It is the published solution’s code.',
        cell.status !== 'passed' && 'Not passed.',
      ];
      return markup`<li class="card">
        <p class="names">${nameLinks(students, exercise.id, rows)}</p>
        ${pictureMarkup(panelsOf(cell.verdict?.shapes ?? []))}
        <small>${facts.filter(Boolean).join(' ')}</small>
      </li>`;
    }),
  );
  return items.length ? markup`<ul class="gallery">${items}</ul>` : undefined;
}
