import type { Exercise, RubricLine } from '../../checker/Course';
import { withoutWhyAnswer } from '../../checker/why';
import { fingerprint } from '../../coursework/fingerprint';
import type { RowCell } from '../Row';

/** What a teacher gives a weight to, in one exercise. */
export const aspects = ['code', 'why', 'rubric'] as const;
export type Aspect = (typeof aspects)[number];

/** What a teacher gives a mark to. The rubric's parts share its weight. */
export interface Part extends Partial<RubricLine> {
  key: string;
  name: string;
  aspect: Aspect;
}

export function partsOf({ why, rubric = [], isProject }: Exercise): Part[] {
  const parts: Part[] = [];
  if (!isProject) parts.push({ key: 'code', name: 'Code', aspect: 'code' });
  if (why) parts.push({ key: 'why', name: 'Why', aspect: 'why' });
  for (const line of rubric) parts.push({ ...line, aspect: 'rubric' });
  return parts;
}

/** Changes only if what is marked under this aspect does, layout aside. */
export function answerPrint(
  { files = {}, verdict }: RowCell,
  aspect?: Aspect,
): string {
  const code = Object.values(verdict?.status === 'untouched' ? {} : files);
  const texts = [
    ...(aspect === 'why' ? [] : code.map(withoutWhyAnswer)),
    aspect === 'code' ? '' : (verdict?.why ?? ''),
  ];
  const bare = texts.map((text) => text.replace(/\s+/g, ''));
  return fingerprint(bare.sort().join(''));
}
