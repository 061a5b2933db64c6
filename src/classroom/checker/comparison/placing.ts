// Puts a new piece where a run wants it.
import { classicPieces } from '../../../pieces/classicPieces';
import type { Direction } from '../../../pieces/Direction';
import { Tetrimino } from '../../../pieces/Tetrimino';
import type { Shift } from '../../../pieces/Tetrimino';
import { shifted } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import type { Placing } from './Recording';

export function placingOf(turns: number, pose: Pose, shift: Shift): Placing {
  const { direction, cells } = shifted(pose, shift);
  return [turns, `${direction} ${cells.flat().join(' ')}`];
}

/**
 * The piece makes its own turns, so that any fields of its own agree. But it
 * ends up in the pose whatever they did: a faulty turn fails only its check.
 */
export function place(piece: Tetrimino, placing: Placing): void {
  const text = placing[1];
  try {
    const turns =
      placing[0] && !(text && turnsAsAClassic(piece)) ? placing[0] : 0;
    for (let turn = 0; turn < turns; turn++) piece.checkAndRotate('clockwise');
  } catch {
    // The turn has runs of its own.
  }
  if (!text) return;
  const words = text.split(' ');
  piece.direction = words[0] as Direction;
  for (let i = 0; i < 4; i++) {
    piece.squares[i].hPosition = +words[2 * i + 1];
    piece.squares[i].vPosition = +words[2 * i + 2];
  }
}

const classicTurns = new Set(
  classicPieces.map(({ prototype }) => prototype.checkAndRotate),
);

/** Such a turn changes nothing but the pose, and is most of a run's time. */
function turnsAsAClassic(piece: Tetrimino): boolean {
  const { prototype } = Tetrimino;
  return (
    classicTurns.has(piece.checkAndRotate) &&
    piece['turnIfClear'] === prototype['turnIfClear'] &&
    piece['turnAroundIfClear'] === prototype['turnAroundIfClear']
  );
}
