// Tries one call on a piece, in each direction and place. The solution itself
// shows which boards matter: the cells that it asks about are blocked in turn.
import type { Cell, Shift } from '../../../pieces/Tetrimino';
import { includes, isInWell, isSamePose } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { crowdFor, placesFor } from './boards';
import { placingOf } from './placing';
import { actionOf } from './Plan';
import type { Callable } from './Plan';
import { openWell } from './Recorder';
import type { Recorder } from './Recorder';
import { answerLine, rest } from './Recording';
import type { Placing, RunAction, Setting } from './Recording';
import type { RunPool } from './RunPool';
import type { SolutionRun } from './SolutionRun';

const mostBoards = { changed: 30, rest: 8 };
const middleRow = 8;

export class PieceRuns {
  constructor(
    private readonly recorder: Recorder,
    private readonly pool: RunPool,
  ) {}

  /**
   * Returns whether it runs any changed code. The lower the `rank`, the more
   * boards it is tried on: 0 is for the first object and the first arguments.
   */
  tryCalls(made: RunAction[], callable: Callable, rank = 0): boolean {
    const on = made.length > 0 ? 0 : undefined;
    const runs = callable.cases.flatMap((given, index) =>
      this.tryCall(
        [...made, actionOf(callable, given, on)],
        callable.isOwn,
        rank + index,
      ),
    );
    return runs.some(isOfChange);
  }

  private tryCall(
    actions: RunAction[],
    isOwn: boolean,
    rank: number,
  ): SolutionRun[] {
    const { recorder } = this;
    const runs: SolutionRun[] = [];
    const tried: Pose[] = [];
    for (let turns = 0; turns < 4; turns++) {
      const placings: Placing[] = Array(8).fill([turns]);
      const { poses } = recorder.run(
        { ...openWell, placings },
        actions,
      ).footprint;
      if (poses.length === 0) break;
      if (tried.some((pose) => isSamePose(pose, poses[0]))) break;
      tried.push(poses[0]);

      // Any other pieces stand below the first and above it, by turns.
      const at = ([right, down]: Shift): Setting => ({
        blockers: [],
        placings: poses.map((pose, i) =>
          placingOf(
            turns,
            pose,
            i ? [0, i % 2 ? 13 : 3] : [right, middleRow + down],
          ),
        ),
      });
      const open = recorder.run(at([0, 0]), actions);
      runs.push(open);
      this.offer(open, rank < 3 || turns === 0 ? `case ${rank}` : '', true);
      const isChanged = runs.some(isOfChange);
      const isThorough = isChanged
        ? rank < 2 || (rank === 2 && turns === 1)
        : rank === 0;
      if (isThorough && (isChanged || turns === 0)) {
        runs.push(...this.tryPlaces(open, at, isChanged));
      }
      // What the library does by itself needs only a glance.
      if (!isOwn && !runs.some(ranOwnCode)) break;
      const { asked, changedBoard } = open.footprint;
      const usesBoard = asked.length > 0 || changedBoard;
      if (isThorough && (usesBoard || turns === 0)) this.block(open);
    }
    return runs;
  }

  private tryPlaces(
    open: SolutionRun,
    at: (shift: Shift) => Setting,
    isChanged: boolean,
  ): SolutionRun[] {
    const isEverywhere = isChanged && this.recorder.plan.readsPositions;
    return placesFor(open.footprint, isEverywhere).map((shift) => {
      const run = this.recorder.run(at(shift), open.planned);
      const side = shift.map(Math.sign);
      // A given method has the same walls whichever way it is written.
      const answer = run.last?.seen.split('\n', 1)[answerLine];
      this.offer(run, `at ${isOfChange(run) ? shift : [side, answer]}`);
      return run;
    });
  }

  /** Blocks each cell that it asks about, and then every cell that it does not. */
  private block(open: SolutionRun): void {
    const { placings } = open.setting;
    const withBlockers = (blockers: Cell[]): SolutionRun =>
      this.recorder.run({ placings, blockers }, open.planned);
    const outcomes = new Set([open.last?.seen]);
    const known = open.footprint.poses.flatMap(({ cells }) => cells);
    const isChanged = isOfChange(open);
    const runs = [open];
    let left = isChanged ? mostBoards.changed : mostBoards.rest;
    for (const before of runs) {
      for (const cell of before.footprint.asked) {
        if (!isInWell(cell) || includes(known, cell) || left-- <= 0) continue;
        known.push(cell);
        const run = withBlockers([...before.setting.blockers, cell]);
        const order = before.footprint.asked.indexOf(cell);
        this.offer(run, `cell ${isChanged ? run.setting.blockers : order}`);
        // Only a new outcome, such as a kick, leads on to more boards.
        if (outcomes.has(run.last?.seen)) continue;
        outcomes.add(run.last?.seen);
        runs.push(run);
        this.offer(run, 'blocked', true);
      }
    }
    this.offer(withBlockers(crowdFor(open.footprint)), 'crowded');
  }

  /**
   * An answer may go wrong in any direction and at any cell, whatever shape
   * the solution's code has, so one run is wanted for each such `situation`.
   * Code that is given needs it in only one direction.
   */
  private offer(run: SolutionRun, situation: string, inEach = false): void {
    const { name, given, direction } = run.last?.action ?? {};
    const isChanged = isOfChange(run);
    const parts = [run.planned[0].name, name, situation];
    if (isChanged || inEach) parts.push(direction);
    if (isChanged) parts.push(JSON.stringify(given));
    this.pool.add(run, situation && parts.join());
  }
}

function isOfChange({ last }: SolutionRun): boolean {
  return (last?.action.member ?? rest) !== rest;
}

function ranOwnCode({ last }: SolutionRun): boolean {
  return !!last && last.traces[0].points.size > 0;
}
