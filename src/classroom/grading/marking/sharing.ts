// Saying a thing once, for everyone whose answer is like the open one.
import type { MarkingChange } from './Decision';
import type { MarkedCell } from './markColumn';
import { answerPrint } from './parts';

/** For others with the same words, which earn the same mark. */
export function shareWhyMark(
  from: MarkedCell,
  others: MarkedCell[],
): MarkingChange[] {
  const at = from.partMarks.findIndex(({ part }) => part.aspect === 'why');
  const share = from.partMarks[at].slot.value;
  if (share === undefined) return [];
  return others.flatMap(({ partMarks }) =>
    partMarks[at].slot.changesFor(share),
  );
}

/**
 * For others with the same code. Their comments, names and "why" may differ,
 * and then they get only the lines that are about the code alone.
 */
export function shareRubric(
  from: MarkedCell,
  others: MarkedCell[],
): MarkingChange[] {
  return others.flatMap((other) => {
    const isSame = answerPrint(other) === answerPrint(from);
    return other.partMarks.flatMap(({ part, slot, isUnmarked }, at) => {
      const share = from.partMarks[at].slot.value;
      const holds = part.aspect === 'rubric' && (isSame || part.isAboutCode);
      const isGiven = holds && isUnmarked && share !== undefined;
      return isGiven ? slot.changesFor(share) : [];
    });
  });
}

/** It goes after any comment that is there, or replaces its earlier self. */
export function shareComment(
  { comment, sharedSlot }: MarkedCell,
  others: MarkedCell[],
): MarkingChange[] {
  if (!comment) return [];
  const earlier = sharedSlot.value;
  const given = others.flatMap(({ comment: old = '', commentSlot }) =>
    commentSlot.changesFor(withComment(old, comment, earlier)),
  );
  return [...given, ...sharedSlot.changesFor(comment)];
}

/** Only whole paragraphs match: "Good" is no part of "Good try, but…". */
function withComment(old: string, comment: string, earlier?: string): string {
  const framed = (text: string): string => `\n\n${text}\n\n`;
  const all = framed(old);
  if (earlier && all.includes(framed(earlier))) {
    return all.replace(framed(earlier), () => framed(comment)).trim();
  }
  return all.includes(framed(comment)) ? old : `${old}\n\n${comment}`.trim();
}
