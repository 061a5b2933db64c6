import { marksFor } from '../../checker/marks';
import { hundredths, sumOf } from '../amounts';
import type { RowCell, Row } from '../Row';
import type { Marking } from './Marking';
import { answerPrint, partsOf, weightOf } from './parts';
import type { Aspect, Part } from './parts';
import { Slot } from './Slot';

export interface PartMark {
  part: Part;
  weight: number;
  /** The teacher's mark, as a share of the weight. */
  slot: Slot<number>;
  /** The share that it earns if the teacher says nothing. */
  usual?: number;
  /** The share that counts. Missing if it is unmarked, or markers differ. */
  share?: number;
}

/** One exercise of one student, with the teacher's marking applied. */
export interface MarkedCell extends RowCell {
  /** No total can be given until the teacher has decided this mark. */
  isOwed: boolean;
  /** For the teacher: changed answers, and markers who differ. */
  flags: string[];
  partMarks: PartMark[];
  commentSlot: Slot<string>;
}

export function markCell(
  row: Row,
  cell: RowCell,
  weights: Record<Aspect, number>,
  marking: Marking,
): MarkedCell {
  const { exercise, status, verdict } = cell;
  const partMarks = partsOf(exercise).map((part): PartMark => {
    const slot = new Slot<number>(
      marking,
      row,
      ['mark', exercise.id, part.key],
      () => answerPrint(cell, part.aspect),
    );
    const usual = checkersShare(part, cell);
    const [share = usual, rival] = slot.values;
    const weight = weightOf(part, weights);
    return { part, weight, slot, usual, ...(rival === undefined && { share }) };
  });
  const commentSlot = new Slot<string>(
    marking,
    row,
    ['comment', exercise.id],
    () => answerPrint(cell),
  );

  const isOwed =
    partMarks.some(({ slot }) => slot.values.length > 1) ||
    (status === 'unchecked' && partMarks[0].share === undefined);
  const hasMark = !isOwed && partMarks.some(({ share }) => share !== undefined);
  // Words that nobody has read count neither for a student nor against.
  const counted = partMarks.filter((each) => !verdict || !isUnmarked(each));
  const earned = counted.map(({ share = 0, weight }) => share * weight);
  const isPlain = partMarks.every(({ part, weight, slot }) =>
    part.aspect === 'code' ? slot.values.length === 0 : weight === 0,
  );
  return {
    ...cell,
    marks: hasMark ? sumOf(earned) : undefined,
    outOf: sumOf(counted.map(({ weight }) => weight)),
    isOwed,
    comment: commentSlot.values.join('\n\n'),
    parts: isPlain || !hasMark ? [] : partMarks.flatMap(partText),
    flags: [...partMarks.flatMap(markFlags), ...commentFlags(commentSlot)],
    partMarks,
    commentSlot,
  };
}

export function isUnmarked({ share, slot, weight }: PartMark): boolean {
  return share === undefined && slot.values.length === 0 && weight > 0;
}

/** The checker cannot read words, but it can see that there are none. */
function checkersShare(
  { aspect }: Part,
  { exercise, verdict, homework, marks = 0 }: RowCell,
): number | undefined {
  if (homework?.unsure === 0) return marks / exercise.points;
  if (!verdict) return;
  if (aspect === 'why') return verdict.why ? undefined : 0;
  if (verdict.status === 'untouched') return 0;
  if (aspect === 'rubric') return;
  // A prediction has no points, but the teacher may give it a weight.
  if (exercise.points === 0)
    return marksFor({ ...exercise, points: 1 }, verdict);
  return marks / exercise.points;
}

/** What the teacher marks it out of. A "why" may have no weight yet. */
export function outOfFor({ levels }: Part, weight: number): number {
  return levels ? levels.length - 1 : weight || 1;
}

function partText({ part, weight, share, slot }: PartMark): string[] {
  if (weight === 0) return [];
  if (share === undefined) return [`${part.name}: not marked`];
  const marks = `${hundredths(share * weight)} of ${hundredths(weight)}`;
  const isChanged = part.aspect === 'code' && slot.values.length > 0;
  const level = isChanged ? 'marked by your teacher' : part.levels?.[share * 2];
  return [`${part.name}: ${marks}${level ? ` (${level})` : ''}`];
}

function markFlags({ part, weight, slot }: PartMark): string[] {
  const marks = slot.values.map((share) =>
    hundredths(share * outOfFor(part, weight)),
  );
  const what = `the mark for “${part.name}”`;
  if (marks.length > 1) {
    return [`Markers differ on ${what}: ${marks.join(' and ')}.`];
  }
  return slot.isStale ? [`The answer has changed since you gave ${what}.`] : [];
}

export function commentFlags(slot: Slot<string>): string[] {
  if (slot.values.length > 1) {
    return ['Markers wrote different comments, and the feedback has both.'];
  }
  return slot.isStale ? ['The answer has changed since your comment.'] : [];
}
