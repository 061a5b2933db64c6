import type { VNode } from 'preact';
import { panelsOf } from '../../../contract/Failure';
import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import { whyAnswer } from '../../checker/why';
import { notesOn, titleOf } from '../Row';
import type { Row } from '../Row';
import type { ClassNotes } from '../students';
import { isPublishedCode, samePieces, sameWhys } from './alike';
import { WhyWords } from './answer';
import { NameLinks } from './links';
import { BoardPictures } from './pictures';

/** Each row has a cell for each exercise. */
export interface ClassResults {
  rows: Row[];
  exercises: Exercise[];
}

/** What could not be graded comes first, and is never folded away. */
export function noteCards(
  rows: Row[],
  { unplaced, remarks }: ClassNotes,
): VNode[] {
  const itemsFor = (isRead: boolean): VNode[] =>
    rows.flatMap((row, at) => {
      const text = notesOn(row).join(' ');
      if (row.isRead !== isRead || !text) return [];
      return (
        <li id={`note-${at + 1}`} tabIndex={-1}>
          <b>
            <bdi>{titleOf(row)}</bdi>:
          </b>{' '}
          {text}
        </li>
      );
    });
  const plain = (text: string): VNode => <li>{text}</li>;
  const groups: [string, VNode[]][] = [
    ['Not graded', itemsFor(false)],
    ['Not placed', unplaced.map(plain)],
    ['Graded, with a note', [...remarks.map(plain), ...itemsFor(true)]],
  ];
  return groups
    .filter(([, items]) => items.length > 0)
    .map(([title, items], at) => (
      <details key={title} class="card" open={at === 0 || items.length <= 5}>
        <summary>
          <h3>
            {title} ({items.length})
          </h3>
        </summary>
        <ul>{items}</ul>
      </details>
    ));
}

/** One question at a time, with every answer to it. */
export function whyCards({ rows, exercises }: ClassResults): VNode[] {
  return exercises.flatMap((exercise, column) => {
    if (!exercise.why) return [];
    const groups = sameWhys(rows, column);
    const model = whyAnswer(exercise.answers?.solution ?? {});
    const answers = groups.map((students) => (
      <>
        <dt class="names">
          <NameLinks rows={students.map((at) => rows[at])} id={exercise.id} />
        </dt>
        <dd>
          <p class="typed">
            <WhyWords cell={rows[students[0]].cells[column]} />
          </p>
          {students.length > 1 && (
            <small>{students.length} students have these words.</small>
          )}
        </dd>
      </>
    ));
    return (
      <details class="card">
        <summary>
          <h3>
            {exercise.label}. {exercise.title}
          </h3>
          <span class="tally">{count(groups.flat().length, 'answer')}</span>
        </summary>
        <p class="advice">
          <b>{exercise.why}</b>
        </p>
        {model && <p class="advice quiet">The solution says: {model}</p>}
        {answers.length > 0 && <dl>{answers}</dl>}
      </details>
    );
  });
}

/** One list of them all, or nothing. */
export function inventedPieces({ rows, exercises }: ClassResults): VNode[] {
  const items = exercises.flatMap((exercise, column) =>
    samePieces(rows, column).map((students) => {
      const cell = rows[students[0]].cells[column];
      const facts = [
        students.length > 1 && `${students.length} students have this code.`,
        isPublishedCode(cell) && 'It is the published solution’s code.',
        cell.status !== 'passed' && 'Not passed.',
      ];
      return (
        <li class="card">
          <p class="names">
            <NameLinks rows={students.map((at) => rows[at])} id={exercise.id} />
          </p>
          <BoardPictures panels={panelsOf(cell.verdict?.shapes ?? [])} />
          <small>{facts.filter(Boolean).join(' ')}</small>
        </li>
      );
    }),
  );
  return items.length > 0 ? [<ul class="gallery">{items}</ul>] : [];
}
