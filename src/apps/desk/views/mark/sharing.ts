// Saying a thing once, for everyone whose answer is like the open one.
import { count } from '../../../../checker/count';
import { fingerprint } from '../../../../course/fingerprint';
import { listText } from '../../../../course/grading/names';
import type { MarkedCell } from '../../../../course/marking/markCell';
import type { Aspect } from '../../../../course/marking/parts';
import { samePieces, sameWhys } from '../../../../course/report/alike';
import { mistakesIn } from '../../../../course/report/mistakes';
import { button, say } from '../../../shared/controls';
import type { Desk } from '../../Desk';
import { fellows } from './answer';
import type { Spot } from './route';

/** Copies from the open answer to another, and answers whether it did. */
type Copy = (from: MarkedCell, to: MarkedCell) => boolean;

export function markSharing(desk: Desk, spot: Spot): JQuery[] {
  const { rows } = desk;
  return [
    ...offer(
      desk,
      spot,
      sameWhys(rows, spot.column),
      'Give this why mark',
      'the same words',
      copyMarks('why'),
    ),
    ...offer(
      desk,
      spot,
      samePieces(rows, spot.column),
      'Give this rubric',
      'the same code',
      copyMarks('rubric'),
    ),
  ];
}

export function commentSharing(desk: Desk, spot: Spot): JQuery[] {
  const { rows } = desk;
  const share = (groups: number[][], what: string): JQuery[] =>
    offer(desk, spot, groups, 'Give this comment', what, copyComment);
  // Mistakes that the same students made need only one button.
  const mistakes = mistakesIn(rows, spot.column).filter(
    ({ students }, at, all) =>
      at === all.findIndex((other) => `${other.students}` === `${students}`),
  );
  return [
    ...mistakes.flatMap(({ students, headline }) =>
      share([students], `“${headline}”`),
    ),
    ...share(sameWhys(rows, spot.column), 'the same words'),
  ];
}

/** A mark that the teacher has given already is left as it is. */
function copyMarks(aspect: Aspect): Copy {
  return (from, to) => {
    const blanks = to.partMarks.filter(({ part, slot }, at) => {
      const [share] = from.partMarks[at].slot.values;
      if (
        part.aspect !== aspect ||
        share === undefined ||
        slot.values.length > 0
      )
        return false;
      slot.set(share);
      return true;
    });
    return blanks.length > 0;
  };
}

/** It goes after any comment that is there. */
function copyComment({ comment = '' }: MarkedCell, to: MarkedCell): boolean {
  if ((to.comment ?? '').includes(comment)) return false;
  to.commentSlot.set(`${to.comment}\n\n${comment}`.trim());
  return true;
}

function offer(
  desk: Desk,
  { student, column }: Spot,
  groups: number[][],
  verb: string,
  what: string,
  copy: Copy,
): JQuery[] {
  const others = fellows(groups, student).map((at) => desk.rows[at]);
  const row = desk.rows[student];
  if (others.length === 0) return [];
  const give = (): void => {
    const [own, ...rest] = desk.marked([row, ...others]);
    const given = rest.filter(({ cells }) =>
      copy(own.cells[column], cells[column]),
    );
    desk.decided();
    say(
      given.length > 0
        ? `Given to ${listText(given.map(({ name }) => name))}.`
        : 'Nothing was given: this answer has none yet, or they all have one.',
    );
  };
  const label = `${verb} to ${count(others.length, 'other')} with ${what}`;
  return [
    button(label, give)
      .addClass('link share')
      .attr('id', `share-${fingerprint(label)}`),
  ];
}
