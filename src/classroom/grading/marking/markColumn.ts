// One exercise of the whole class, with the teacher's marking applied.
import type { Exercise } from '../../checker/Course';
import { marksFor } from '../../checker/marks';
import { rubricMarks } from '../../coursework/authoring/rubric';
import { hundredths } from '../amounts';
import type { Row, RowCell } from '../Row';
import type { Marking } from './Marking';
import { answerPrint, aspects, partsOf } from './parts';
import type { Aspect, Part } from './parts';
import { Slot } from './Slot';

export interface PartMark {
  part: Part;
  weight: number;
  /** A part that is marked by hand counts once it is marked for everybody. */
  counts: boolean;
  /** The teacher's mark, as a share of the weight. */
  slot: Slot<number>;
  /** The share that it earns if the teacher says nothing. */
  usual?: number;
  /** The share that it earns. Missing if it is unmarked, or markers differ. */
  share?: number;
  /** There is work, and neither the checker nor the teacher has marked it. */
  isUnmarked: boolean;
}

export interface MarkedCell extends RowCell {
  /** `marks` and `outOf` are rounded, to be shown. These are to be added. */
  exact: { marks: number; outOf: number };
  /** No total can be given until the teacher has decided this mark. */
  isOwed: boolean;
  /** For the teacher: changed answers, and markers who differ. */
  flags: string[];
  partMarks: PartMark[];
  commentSlot: Slot<string>;
  /** The comment as it was when it was last given to others. */
  sharedSlot: Slot<string>;
}

type PartShare = Omit<PartMark, 'weight' | 'counts'>;
type Weighting = Pick<PartMark, 'weight' | 'counts'>;

/** A cell for each of the rows. */
export function markColumn(
  rows: Row[],
  column: number,
  exercise: Exercise,
  marking: Marking,
): MarkedCell[] {
  const shares = rows.map((row) => sharesOf(row, row.cells[column], marking));
  const all = shares.flat();
  const allLevels = rubricMarks(exercise.rubric ?? []);
  const weightings = aspects.map((aspect) =>
    weightingOf(aspect, exercise, all, marking),
  );
  return rows.map((row, at) => {
    const partMarks = shares[at].map((share) => {
      const { aspect, levels } = share.part;
      const { weight, counts } = weightings[aspects.indexOf(aspect)];
      // The lines of a rubric share its weight by their top levels.
      const own = levels ? (weight * (levels.length - 1)) / allLevels : weight;
      return { ...share, weight: own, counts };
    });
    return markedCell(row, row.cells[column], partMarks, marking);
  });
}

function sharesOf(row: Row, cell: RowCell, marking: Marking): PartShare[] {
  return partsOf(cell.exercise).map((part) => {
    const slot = new Slot<number>(
      marking,
      row,
      ['mark', cell.exercise.id, part.key],
      () => answerPrint(cell, part.aspect),
    );
    const usual = checkersShare(part, cell);
    const [first = usual, rival] = slot.values;
    const share = rival === undefined ? first : undefined;
    const isUnmarked = first === undefined && cell.status !== 'missing';
    return { part, slot, usual, share, isUnmarked };
  });
}

/** The checker cannot read words, but it can see that there are none. */
function checkersShare({ aspect }: Part, cell: RowCell): number | undefined {
  const { exercise, verdict, status, marks } = cell;
  if (marks === undefined) return;
  if (aspect === 'why') return verdict?.why ? undefined : 0;
  if (status === 'untouched') return 0;
  if (aspect === 'rubric') return;
  if (exercise.points > 0) return marks / exercise.points;
  // A prediction has no points, but the teacher may give it a weight.
  return verdict && marksFor({ ...exercise, points: 1 }, verdict);
}

/** Unless the teacher says, a "why" or a rubric weighs 1 once any is marked. */
function weightingOf(
  aspect: Aspect,
  { id, points, rubric = [], isProject }: Exercise,
  shares: PartShare[],
  marking: Marking,
): Weighting {
  const chosen = marking.value<number>(['weight', id, aspect]);
  if (aspect === 'code') return { weight: chosen ?? points, counts: true };
  // It is all that a project has, so whoever lacks it has no total yet.
  if (aspect === 'rubric' && isProject) {
    return { weight: chosen ?? rubricMarks(rubric), counts: true };
  }
  const own = shares.filter(({ part }) => part.aspect === aspect);
  const isBegun = own.some(({ slot }) => slot.values.length > 0);
  return {
    weight: chosen ?? (isBegun ? 1 : 0),
    counts: !own.some(({ isUnmarked }) => isUnmarked),
  };
}

function markedCell(
  row: Row,
  cell: RowCell,
  partMarks: PartMark[],
  marking: Marking,
): MarkedCell {
  const { id } = cell.exercise;
  const commentSlot = new Slot<string>(marking, row, ['comment', id], () =>
    answerPrint(cell),
  );
  const code = partMarks.find(({ part }) => part.aspect === 'code');
  const isOverridden = !!code && code.slot.values.length > 0;
  const isLacking = partMarks.some(
    ({ part, counts, weight, isUnmarked }) =>
      isUnmarked && counts && (weight > 0 || part.aspect === 'code'),
  );
  const isOwed =
    isLacking || partMarks.some(({ slot }) => slot.values.length > 1);
  const hasMark = !isOwed && partMarks.some(({ share }) => share !== undefined);

  const counted = partMarks.filter(({ counts, weight }) => counts && weight);
  const exact = { marks: 0, outOf: 0 };
  for (const { share = 0, weight } of counted) {
    exact.marks += share * weight;
    exact.outOf += weight;
  }
  const isPlain = !isOverridden && counted.every((each) => each === code);
  return {
    ...cell,
    status: isOverridden && code.share === 1 ? 'passed' : cell.status,
    marks: hasMark ? hundredths(exact.marks) : undefined,
    outOf: hundredths(exact.outOf),
    exact,
    isOwed,
    comment: commentSlot.values.join('\n\n'),
    parts: isPlain || !hasMark ? [] : counted.map(partText),
    flags: [...partMarks.flatMap(markFlags), ...commentFlags(commentSlot)],
    partMarks,
    commentSlot,
    sharedSlot: new Slot<string>(marking, row, ['shared', id]),
  };
}

/** What the teacher marks it out of. A "why" may have no weight yet. */
export function outOfFor({ part, weight }: PartMark): number {
  return part.levels ? part.levels.length - 1 : weight || 1;
}

function partText(mark: PartMark): string {
  const { part, weight, share = 0, slot } = mark;
  const marks = `${hundredths(share * weight)} of ${hundredths(weight)}`;
  const isChanged = part.aspect === 'code' && slot.values.length > 0;
  const level = isChanged
    ? 'marked by your teacher'
    : part.levels?.[hundredths(share * outOfFor(mark))];
  return `${part.name}: ${marks}${level ? ` (${level})` : ''}`;
}

function markFlags(mark: PartMark): string[] {
  const { part, slot } = mark;
  const marks = slot.values.map((share) => hundredths(share * outOfFor(mark)));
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
