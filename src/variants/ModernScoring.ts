import { linePoints } from '../game/scoring';
import type { Spin } from './tSpin';

/** One named reason for points, before the level multiplies them. */
export interface Award {
  name: string;
  points: number;
}

const lineNames = ['', 'Single', 'Double', 'Triple', 'Quad'];
const miniPoints = [100, 200, 400];
const spinPoints = [400, 800, 1200, 1600];
const emptyBoardPoints = [0, 800, 1200, 1800, 2000];

/** Remembers the clears before this one, for combos and back-to-back. */
export class ModernScoring {
  private clearsInARow = 0;
  private lastWasDifficult = false;

  /** Call once for every piece that locks. */
  awardsFor(cleared: number, spin: Spin, boardIsEmpty: boolean): Award[] {
    const lines = Math.min(cleared, 4);
    const clear = clearAward(lines, spin);
    if (lines === 0) {
      this.clearsInARow = 0;
      return spin === 'none' ? [] : [clear];
    }

    const awards = [clear];
    const difficult = lines === 4 || spin !== 'none';
    if (difficult && this.lastWasDifficult) {
      awards.push({ name: 'Back-to-back', points: clear.points / 2 });
    }
    const combo = this.clearsInARow;
    if (combo > 0) awards.push({ name: `Combo ${combo}`, points: 50 * combo });
    if (boardIsEmpty) {
      awards.push({ name: 'All clear', points: emptyBoardPoints[lines] });
    }
    this.lastWasDifficult = difficult;
    this.clearsInARow += 1;
    return awards;
  }
}

function clearAward(lines: number, spin: Spin): Award {
  const name = lineNames[lines];
  if (spin === 'mini' && lines < miniPoints.length) {
    return { name: `Mini T-spin ${name}`.trim(), points: miniPoints[lines] };
  }
  if (spin !== 'none' && lines < spinPoints.length) {
    return { name: `T-spin ${name}`.trim(), points: spinPoints[lines] };
  }
  return { name, points: linePoints(lines) };
}
