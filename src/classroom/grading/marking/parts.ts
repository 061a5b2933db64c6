import type { Exercise } from '../../checker/Course';
import { withoutWhyAnswer } from '../../checker/why';
import { fingerprint } from '../../coursework/fingerprint';
import type { RowCell } from '../Row';
import type { Marking } from './Marking';

/** What a teacher gives a weight to, in one exercise. */
export const aspects = ['code', 'why', 'rubric'] as const;
export type Aspect = (typeof aspects)[number];

/** What a teacher gives a mark to. The rubric's parts share its weight. */
export interface Part {
  key: string;
  name: string;
  aspect: Aspect;
  /** For a line of the rubric: what earns 0, 1 and 2. */
  levels?: string[];
}

const codePart: Part = { key: 'code', name: 'Code', aspect: 'code' };
const whyPart: Part = { key: 'why', name: 'Why', aspect: 'why' };

/** What the checker cannot judge of an invented piece. */
const rubric: Part[] = [
  criterion('parent', 'Uses its parent', [
    'Moves its squares by hand',
    'Repeats some of the parent’s arithmetic',
    'Every move and turn goes through an inherited helper',
  ]),
  criterion('leading', 'Leading squares', [
    'Misses some',
    'Asks all four every time',
    'Names just those that lead, in each direction',
  ]),
  criterion('readable', 'Can be read', [
    'Has neither a name nor a picture that matches the code',
    'Has one of these',
    'Has both',
  ]),
  criterion('playable', 'Why Game can play it', [
    'No answer, or a wrong one',
    'Says that it extends Tetrimino',
    'Says that Game knows only Tetrimino, and the object picks the method',
  ]),
];

function criterion(key: string, name: string, levels: string[]): Part {
  return { key, name, aspect: 'rubric', levels };
}

function isInvention({ id }: Exercise): boolean {
  return id === '16-your-own-piece';
}

export function partsOf(exercise: Exercise): Part[] {
  return [
    codePart,
    ...(exercise.why ? [whyPart] : []),
    ...(isInvention(exercise) ? rubric : []),
  ];
}

/** Unless the teacher says, "why" and rubric count once any is marked. */
export function weightsOf(
  exercise: Exercise,
  marking: Marking,
): Record<Aspect, number> {
  const isMarked = ({ key }: Part): boolean =>
    marking.hasMarked(exercise.id, key);
  const weight = (aspect: Aspect, usual: number): number =>
    marking.value<number>(['weight', exercise.id, aspect]) ?? usual;
  return {
    code: weight('code', exercise.points),
    why: weight('why', isMarked(whyPart) ? 1 : 0),
    rubric: weight('rubric', rubric.some(isMarked) ? 1 : 0),
  };
}

export function weightOf(part: Part, weights: Record<Aspect, number>): number {
  return weights[part.aspect] / (part.levels ? rubric.length : 1);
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
