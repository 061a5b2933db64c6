// Which cells a move asks the board about, in open space.
import type { Cell, PieceClass } from '../../../pieces/Tetrimino';
import { Examiner, shifts } from '../../../contract/Examiner';
import type { PieceRoute } from '../../../contract/Examiner';
import { includes } from '../../../contract/Pose';
import { Trial, TrialBoard } from '../../../contract/Trial';
import type { MoveMethod } from '../../../contract/Trial';

export interface Looking extends PieceRoute {
  /** The squares that it looks in front of, such as `s1`. */
  asked: string[];
  /** Does it ask about the cell in front of every leading square? */
  asksLeading: boolean;
  /** A square that it asks though it does not lead, such as `s2`. */
  follower?: string;
}

/** One for each direction that the piece can point in. */
export function lookingOf(Piece: PieceClass, move: MoveMethod): Looking[] {
  return new Examiner(Piece, Piece.name).routes.map(({ calls, pose }) => {
    const cells: Cell[] = [];
    class RecordingBoard extends TrialBoard {
      override isFree(h: number, v: number): boolean {
        cells.push([h, v]);
        return super.isFree(h, v);
      }
    }
    const trial = new Trial(Piece, calls, new RecordingBoard());
    cells.length = 0;
    trial.attempt([move]);
    const [right, down] = shifts[move];
    const squares = pose.cells.map(([h, v], index) => ({
      name: `s${index + 1}`,
      leads: !includes(pose.cells, [h + right, v + down]),
      isAsked: includes(cells, [h + right, v + down]),
    }));
    return {
      calls,
      pose,
      asked: squares.filter(({ isAsked }) => isAsked).map(({ name }) => name),
      asksLeading: squares.every(({ leads, isAsked }) => isAsked || !leads),
      follower: squares.find(({ leads, isAsked }) => isAsked && !leads)?.name,
    };
  });
}
