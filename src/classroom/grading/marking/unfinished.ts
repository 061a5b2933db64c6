// A "why" or a rubric that is marked for some students, and not yet for all.
import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import type { MarkingChange } from './Decision';
import type { MarkedCell, PartMark } from './markColumn';
import type { Aspect } from './parts';

export interface UnfinishedPart {
  exercise: Exercise;
  aspect: Aspect;
  /** What it will be worth. */
  weight: number;
  /** The places of the rows that it is not marked for. */
  students: number[];
  unmarked: PartMark[];
}

export function unfinishedParts(
  rows: { cells: MarkedCell[] }[],
): UnfinishedPart[] {
  return (rows[0]?.cells ?? []).flatMap(({ exercise, partMarks }, column) =>
    (['why', 'rubric'] as const).flatMap((aspect) => {
      const isOfIt = ({ part }: PartMark): boolean => part.aspect === aspect;
      const weight = partMarks
        .filter(isOfIt)
        .reduce((sum, each) => sum + each.weight, 0);
      const byRow = rows.map(({ cells }) =>
        cells[column].partMarks.filter(
          (each) => isOfIt(each) && each.isUnmarked && !each.counts,
        ),
      );
      const students = [...byRow.keys()].filter((at) => byRow[at].length > 0);
      if (weight === 0 || students.length === 0) return [];
      return { exercise, aspect, weight, students, unmarked: byRow.flat() };
    }),
  );
}

/** Gives this share of its weight wherever no mark has been given. */
export function markTheRest(
  { unmarked }: UnfinishedPart,
  share: number,
): MarkingChange[] {
  return unmarked.flatMap(({ slot }) => slot.changesFor(share));
}

export function unfinishedText(part: UnfinishedPart): string {
  const what = part.aspect === 'why' ? '“why”' : 'rubric';
  return (
    `The ${what} of exercise ${part.exercise.label} counts for nobody yet: ` +
    `it is unmarked for ${count(part.students.length, 'student')}.`
  );
}
