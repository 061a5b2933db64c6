import { directionAfter, T } from 'falling-classes';
import type { PieceClass, Turn } from 'falling-classes';

export const faults = {
  Trespasser: 'goes one column too far at the right wall',
  Fibber: 'moves to the left, but returns false',
  Driller: 'moves down into fixed squares',
  Drifter: 'is not back where it began after four turns',
  Fidget: 'changes its direction when a turn is refused',
};

export type Fault = keyof typeof faults;

/**
 * A subclass of T with one fault, or with none. They all look alike from
 * outside, so only their behaviour can tell them apart. No fault goes on for
 * ever, so that a test may loop until a move is refused.
 */
export function subclassWith(fault?: Fault): PieceClass {
  return class Subclass extends T {
    override checkAndMoveToLeft(): boolean {
      return super.checkAndMoveToLeft() && fault !== 'Fibber';
    }

    override checkAndMoveToRight(): boolean {
      const edge = Math.max(...this.squares.map((s) => s.hPosition));
      if (fault !== 'Trespasser' || edge < 9) {
        return super.checkAndMoveToRight();
      }
      return edge === 9 && this.moveToRightIfClear();
    }

    override checkAndMoveDown(): boolean {
      if (fault !== 'Driller') return super.checkAndMoveDown();
      const lowest = Math.max(...this.squares.map((s) => s.vPosition));
      return lowest < 19 && this.moveDownIfClear();
    }

    override checkAndRotate(turn?: Turn): boolean {
      const turned = super.checkAndRotate(turn);
      if (turned && fault === 'Drifter') super.checkAndMoveDown();
      if (!turned && fault === 'Fidget') {
        this.direction = directionAfter(this.direction, turn ?? 'clockwise');
      }
      return turned;
    }
  };
}
