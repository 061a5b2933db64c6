import { Square } from '../../board/Square';
import { Tetrimino } from '../../pieces/Tetrimino';
import { className } from './prototypes';

/** A value in a few words. The piece's own squares go by their names. */
export function describeValue(
  value: unknown,
  piece?: Tetrimino,
  depth = 0,
): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return value.name || 'a function';
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    if (depth > 1) return '[…]';
    const items = value
      .slice(0, 16)
      .map((v) => describeValue(v, piece, depth + 1));
    return `[${items.join(', ')}${value.length > 16 ? ', …' : ''}]`;
  }
  if (value instanceof Square) {
    const index = piece?.squares.indexOf(value) ?? -1;
    if (index >= 0) return `s${index + 1}`;
    return `Square(${value.hPosition}, ${value.vPosition})`;
  }
  const name = className(value);
  if (value instanceof Tetrimino && name !== value.kind) {
    return `${name} '${value.kind}'`;
  }
  return name === 'Object' ? '{…}' : name;
}
