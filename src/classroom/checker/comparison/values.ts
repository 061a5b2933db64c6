// Values as one line of text, which is the same for two values that a task
// would call the same.
import { Board } from '../../../board/Board';
import type { Direction } from '../../../pieces/Direction';
import { Tetrimino } from '../../../pieces/Tetrimino';
import type { Cell } from '../../../pieces/Tetrimino';
import type { Pose } from '../../../contract/Pose';

const deepest = 3;

/** What is inside an object of a class is that class's own business. */
export type Describer = (object: object, depth: number) => string;

export function textOf(
  value: unknown,
  describe: Describer = () => 'an object',
  depth = 0,
): string {
  if (typeof value === 'string') return `'${value.replaceAll('\n', '\\n')}'`;
  if (typeof value === 'number') return numberText(value);
  if (typeof value === 'function') {
    return value.prototype instanceof Tetrimino ? value.name : 'a function';
  }
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Tetrimino) return `${value.kind} ${poseText(value)}`;
  if (value instanceof Board) return stackRows(value).join(' ') || 'empty';
  if (depth > deepest) return '…';
  const inner = (item: unknown): string => textOf(item, describe, depth + 1);
  if (Array.isArray(value)) return `[${Array.from(value, inner).join(', ')}]`;
  if (value instanceof Set || value instanceof Map) {
    return `{ ${[...value].map(inner).sort().join(', ')} }`;
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype && prototype !== Object.prototype)
    return describe(value, depth);
  const fields = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${key}: ${inner(item)}`);
  return `{ ${fields.sort().join(', ')} }`;
}

/** Two right ways to do a sum may round differently. */
function numberText(value: number): string {
  if (Number.isInteger(value)) return `${value}`;
  return Math.abs(value) < 1e-9 ? '0' : `${+value.toPrecision(10)}`;
}

/** From the top of the stack down to the floor. */
export function stackRows(board: Board): string[] {
  const rows: string[][] = [];
  for (const { hPosition, vPosition, kind } of board.fixedCells()) {
    const index = Board.height - 1 - vPosition;
    while (rows.length <= index) rows.push(Array(Board.width).fill('.'));
    rows[index][hPosition] = kind[0];
  }
  return rows.reverse().map((row) => row.join(''));
}

export function poseText(piece: Tetrimino): string {
  const { s1, s2, s3, s4, direction, active } = piece;
  return `${direction} ${s1.hPosition} ${s1.vPosition} ${s2.hPosition} ${s2.vPosition} ${s3.hPosition} ${s3.vPosition} ${s4.hPosition} ${s4.vPosition}${active ? '' : ' frozen'}`;
}

export interface SeenPose extends Pose {
  isFrozen: boolean;
}

function readPose(text: string): SeenPose {
  const [direction, ...words] = text.split(' ');
  return {
    direction: direction as Direction,
    cells: [0, 2, 4, 6].map((i): Cell => [+words[i], +words[i + 1]]),
    isFrozen: words.length > 8,
  };
}

export function readPoses(line = ''): SeenPose[] {
  return line.split(';').slice(0, -1).map(readPose);
}
