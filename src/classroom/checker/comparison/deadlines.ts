// Takes a game that counts time up to each of its limits, and just past it.
import { gapOf } from './Coverage';
import { wholeFall } from './gameRuns';
import { comparisonsIn } from './GuidedSearch';
import { actionOf } from './Plan';
import type { Callable } from './Plan';
import type { RunAction } from './Recording';
import type { SolutionRun } from './SolutionRun';

/** Ten minutes. */
const longest = 600_000;
const mostDeadlines = 3;
/** The milliseconds on each side of a limit, which pass one at a time. */
const margin = 2;

/** `run` makes a game, and sends it the calls. */
export function runsToDeadlines(
  tick: Callable,
  run: (calls: RunAction[]) => SolutionRun,
): SolutionRun[] {
  // The well is emptied each time, or the stack would end the game first.
  const wait = (plain: number): RunAction => ({
    ...actionOf(tick, [{ plain }]),
    board: 0,
  });
  return deadlinesIn(run([wait(1), wait(1)])).map((deadline) => {
    const calls: RunAction[] = [];
    for (let left = deadline - margin; left > 0; left -= wholeFall)
      calls.push(wait(Math.min(left, wholeFall)));
    return run([...calls, ...Array(2 * margin).fill(wait(1))]);
  });
}

/** When a comparison will tie, if the last millisecond took it 1 nearer. */
function deadlinesIn({ steps }: SolutionRun): number[] {
  const [before, after = []] = steps.slice(-2).map(comparisonsIn);
  const earlier = new Map(before);
  const deadlines = after.flatMap(([point, compared]) => {
    const gap = Math.abs(gapOf(compared));
    const gapBefore = Math.abs(gapOf(earlier.get(point) ?? compared));
    return gapBefore === gap + 1 && gap < longest ? [gap + 2] : [];
  });
  return [...new Set(deadlines)].slice(0, mostDeadlines);
}
