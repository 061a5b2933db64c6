import { Board } from '../board/Board';
import type { Turn } from '../pieces/Direction';
import type { Cell, PieceClass, Shift } from '../pieces/Tetrimino';
import { draw } from './draw';
import { judge, wording } from './rules';
import type { Breach } from './rules';
import { fits, includes, isInWell, isSamePose, poseOf, shifted } from './Pose';
import type { Pose } from './Pose';
import { Trial } from './Trial';
import type { PieceCall, MoveMethod, Outcome } from './Trial';

export const shifts: Record<MoveMethod, Shift> = {
  checkAndMoveToLeft: [-1, 0],
  checkAndMoveToRight: [1, 0],
  checkAndMoveDown: [0, 1],
};
const moves = Object.keys(shifts) as MoveMethod[];
const mostKicksFollowed = 40;

/** The calls that bring a new piece to a pose. */
export interface PieceRoute {
  calls: PieceCall[];
  pose: Pose;
}

/** Tries one class on the few boards that can matter, smallest first. */
export class Examiner {
  /** One for each pose that turning in open space reaches. */
  readonly routes: PieceRoute[];
  /** Set if turning on and on does not bring the piece back. */
  neverBack?: Breach;

  constructor(
    private readonly Piece: PieceClass,
    private readonly name: string,
  ) {
    this.routes = [this.toOpenSpace()];
    this.goRound('clockwise');
    this.goRound('anticlockwise');
  }

  examineMove(route: PieceRoute, move: MoveMethod): Breach | undefined {
    const call: PieceCall = [move];
    const target = shifted(route.pose, shifts[move]);
    return (
      this.block(route, call, target) ??
      this.walk(route, move) ??
      this.crowd(route, call, target) ??
      this.afterFalling(route, call, target)
    );
  }

  examineTurn(route: PieceRoute, turn: Turn): Breach | undefined {
    const call: PieceCall = ['checkAndRotate', turn];
    const { after: target, answer: returned } = this.attempt(route, call);
    let breach = this.block(route, call, target);
    if (!returned && this.routes.length > 1) {
      const { cells, direction } = route.pose;
      breach ??= {
        ...wording(this.name, call, 'refused in open space', direction),
        picture: draw({ before: cells }),
        advice:
          'A piece that turns at all takes either turn from every direction.',
        scene: { piece: this.name, calls: route.calls, key: call },
        direction,
      };
    }
    for (const move of moves) breach ??= this.atEdge(route, call, target, move);
    breach ??= this.crowd(route, call, target);
    breach ??= this.afterFalling(route, call, target);
    if (breach || turn !== 'clockwise') return breach;

    const plain: PieceCall = ['checkAndRotate'];
    breach = judge(this.name, plain, this.attempt(route, plain), target);
    const advice = 'When it is given no turn, a piece turns clockwise.';
    return breach && { ...breach, advice };
  }

  // A piece may appear beside a wall, where it has no room to turn.
  private toOpenSpace(): PieceRoute {
    const pose = poseOf(new Trial(this.Piece).piece);
    const middle = pose.cells.reduce((sum, [h]) => sum + h, 0) / 4;
    const steps = Math.trunc((Board.width - 1) / 2 - middle);
    const move = steps < 0 ? moves[0] : moves[1];
    const start = { calls: [], pose };
    const centred = extended(start, move, Math.abs(steps));
    return this.reach(centred) ? centred : start;
  }

  private goRound(turn: Turn): void {
    const call: PieceCall = ['checkAndRotate', turn];
    const [start] = this.routes;
    const trial = new Trial(this.Piece, start.calls);
    let { calls, pose } = start;
    for (let count = 0; count < 4; count++) {
      const outcome = trial.attempt(call);
      // examineTurn reports such a turn. What lies beyond it means nothing.
      if (!outcome.answer) return;
      if (judge(this.name, call, outcome, outcome.after)) return;
      [calls, pose] = [[...calls, call], outcome.after];
      if (isSamePose(pose, start.pose)) return;
      if (!this.routes.some((route) => isSamePose(route.pose, pose))) {
        this.routes.push({ calls, pose });
      }
    }
    const { direction } = start.pose;
    this.neverBack ??= {
      ...wording(
        this.name,
        call,
        'did not come back round in four turns',
        `${direction}, then ${pose.direction}`,
      ),
      picture: draw({ before: start.pose.cells, 'four turns': pose.cells }),
      advice:
        'In open space, turning on and on brings back every square and the direction.',
      scene: { piece: this.name, calls: calls.slice(0, -1), key: call },
      direction,
    };
  }

  /**
   * Tries open space, then a fixed square in each cell that the piece takes.
   * If it kicks, the cells that it kicks to are blocked in their turn.
   */
  private block(
    route: PieceRoute,
    call: PieceCall,
    target: Pose,
    ready?: Trial,
  ): Breach | undefined {
    const boards: Cell[][] = [[]];
    const landings: Pose[] = [route.pose];
    for (const blockers of boards) {
      const trial = ready ?? new Trial(this.Piece, route.calls);
      ready = undefined;
      const outcome = trial.attempt(call, blockers);
      const { before, after } = outcome;
      const breach = judge(this.name, call, outcome, target);
      if (breach) return breach;

      if (!outcome.answer && blockers.length > 0) {
        const again = judge(this.name, call, trial.attempt(call), target);
        const advice =
          'This call came straight after a refusal. What did the refusal change?';
        if (again) return { ...again, advice };
      }
      if (landings.some((pose) => isSamePose(pose, after))) continue;
      if (landings.push(after) > mostKicksFollowed) return;
      for (const cell of after.cells) {
        if (!includes(before.cells, cell)) boards.push([...blockers, cell]);
      }
    }
  }

  /** Moves step by step until the wall or the floor must stop the piece. */
  private walk(route: PieceRoute, move: MoveMethod): Breach | undefined {
    const trial = new Trial(this.Piece, route.calls);
    for (;;) {
      const outcome = trial.attempt([move]);
      const target = shifted(outcome.before, shifts[move]);
      const breach = judge(this.name, [move], outcome, target);
      if (breach || !outcome.answer) return breach;
    }
  }

  /** Turns against a wall or the floor, and backs off until there is room. */
  private atEdge(
    route: PieceRoute,
    call: PieceCall,
    target: Pose,
    move: MoveMethod,
  ): Breach | undefined {
    const shift = shifts[move];
    let steps = 0;
    while (fits(shifted(route.pose, shift, steps + 1))) steps++;
    for (; steps > 0; steps--) {
      const there = extended(route, move, steps);
      const trial = this.reach(there);
      // If it cannot get there, that is the move's fault and not the turn's.
      if (!trial) return;
      const goal = shifted(target, shift, steps);
      if (fits(goal)) return judge(this.name, call, trial.attempt(call), goal);
      const breach = this.block(there, call, goal, trial);
      if (breach) return breach;
    }
  }

  /** Fills every cell nearby that the call does not need. */
  private crowd(
    route: PieceRoute,
    call: PieceCall,
    target: Pose,
  ): Breach | undefined {
    const needed = [...route.pose.cells, ...target.cells];
    const around = (axis: number): number[] => {
      const positions = needed.map((cell) => cell[axis]);
      const first = Math.min(...positions) - 2;
      const length = Math.min(Math.max(...positions) + 3 - first, 12);
      return Array.from({ length }, (_, index) => first + index);
    };
    const rows = around(1);
    let blockers = around(0)
      .flatMap((h) => rows.map((v): Cell => [h, v]))
      .filter((cell) => isInWell(cell) && !includes(needed, cell));
    const tryWith = (cells: Cell[]): Breach | undefined =>
      judge(this.name, call, this.attempt(route, call, cells), target);
    if (!tryWith(blockers)) return;

    // Take away every fixed square that plays no part in the breach.
    for (const cell of blockers) {
      const fewer = blockers.filter((other) => other !== cell);
      if (tryWith(fewer)) blockers = fewer;
    }
    return tryWith(blockers);
  }

  // Gravity moves the squares without calling any of the four methods.
  private afterFalling(
    route: PieceRoute,
    call: PieceCall,
    target: Pose,
  ): Breach | undefined {
    const trial = new Trial(this.Piece, route.calls);
    const { after, froze } = trial.attempt(['fall']);
    if (froze || !isSamePose(after, shifted(route.pose, [0, 1]))) return;
    const outcome = trial.attempt(call);
    const breach = judge(this.name, call, outcome, shifted(target, [0, 1]));
    const advice = 'This call came after fall(), which moves only the squares.';
    return breach && { ...breach, advice };
  }

  /** A piece at the end of the route, unless its moves go wrong on the way. */
  private reach({ calls, pose }: PieceRoute): Trial | undefined {
    try {
      const trial = new Trial(this.Piece, calls);
      const { piece } = trial;
      return piece.active && isSamePose(poseOf(piece), pose)
        ? trial
        : undefined;
    } catch {
      return undefined;
    }
  }

  private attempt(
    route: PieceRoute,
    call: PieceCall,
    blockers?: Cell[],
  ): Outcome {
    return new Trial(this.Piece, route.calls).attempt(call, blockers);
  }
}

function extended(
  route: PieceRoute,
  move: MoveMethod,
  steps: number,
): PieceRoute {
  return {
    calls: route.calls.concat(Array(steps).fill([move])),
    pose: shifted(route.pose, shifts[move], steps),
  };
}
