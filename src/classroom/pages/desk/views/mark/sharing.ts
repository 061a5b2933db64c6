// Saying a thing once, for everyone whose answer is like the open one.
import { count } from '../../../../checker/count';
import type { Files } from '../../../../checker/Course';
import { fingerprint } from '../../../../coursework/fingerprint';
import { listText } from '../../../../grading/text';
import type { MarkedCell } from '../../../../grading/marking/markCell';
import type { Aspect } from '../../../../grading/marking/parts';
import { samePieces, sameWhys } from '../../../../grading/report/alike';
import { mistakesIn } from '../../../../grading/report/mistakes';
import { button, showNews } from '../../../shared/controls';
import type { Desk } from '../../Desk';
import { fellows } from './answer';
import type { Spot } from './route';

/** Copies from the open answer to others. Answers false if it has nothing. */
type Copy = (from: MarkedCell, others: MarkedCell[]) => boolean;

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

/** The same answer earns the same, so it replaces a mark that is there. */
function copyMarks(aspect: Aspect): Copy {
  return (from, others) => {
    const marks = from.partMarks.filter(
      ({ part, slot }) => part.aspect === aspect && slot.values.length === 1,
    );
    for (const mark of marks) {
      const at = from.partMarks.indexOf(mark);
      for (const { partMarks } of others)
        partMarks[at].slot.set(mark.slot.values[0]);
    }
    return marks.length > 0;
  };
}

/** What each answer's comment was when it was last given to others. */
const lastGiven = new WeakMap<Files, string>();

/** It goes after any comment that is there, or replaces its own first draft. */
function copyComment(from: MarkedCell, others: MarkedCell[]): boolean {
  const { comment, files = {} } = from;
  if (!comment) return false;
  const draft = lastGiven.get(files);
  lastGiven.set(files, comment);
  for (const { comment: old = '', commentSlot } of others) {
    if (draft && old.includes(draft))
      commentSlot.set(old.replace(draft, () => comment));
    else if (!old.includes(comment))
      commentSlot.set(`${old}\n\n${comment}`.trim());
  }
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
    const [own, ...rest] = desk
      .marked([row, ...others])
      .map(({ cells }) => cells[column]);
    if (!copy(own, rest)) return showNews('There is nothing to give yet.');
    desk.decided();
    showNews(`Given to ${listText(others.map(({ name }) => name))}.`);
  };
  const label = `${verb} to ${count(others.length, 'other')} with ${what}`;
  return [
    button(label, give)
      .addClass('link share')
      .attr('id', `share-${fingerprint(label)}`),
  ];
}
