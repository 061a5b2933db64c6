import type { Direction } from '../pieces/Direction';
import type { Failure } from './Failure';
import { draw } from './draw';
import { fits, isInWell, isSamePose, isWhole } from './Pose';
import type { Pose } from './Pose';
import type { PieceCall, Outcome } from './Trial';

/** A broken promise, before it is known whose it is. */
export interface Breach extends Failure {
  direction: Direction;
  cause?: unknown;
}

export const ways: Record<string, string> = {
  checkAndMoveToLeft: 'to the left',
  checkAndMoveToRight: 'to the right',
  checkAndMoveDown: 'down',
};

/**
 * Compares what a call did with the contract. `target` is where the same
 * call would take the piece if nothing were in the way.
 */
export function judge(
  name: string,
  call: PieceCall,
  outcome: Outcome,
  target: Pose,
): Breach | undefined {
  const { before, after, blockers, answer: returned, thrown } = outcome;
  const hasRoom = fits(target, blockers);
  const moved = !isSamePose(before, after);
  const isDenied = moved && returned === false;
  const expected = hasRoom && !isDenied ? target : before;
  const way = ways[call[0]];
  const verb = way ? 'moved' : 'turned';

  const breach = (what: string, advice: string): Breach => ({
    ...wording(name, call, what, before.direction),
    picture: draw(
      { before: before.cells, expected: expected.cells, yours: after.cells },
      blockers,
      target.cells.filter((cell) => !isInWell(cell)),
    ),
    advice,
    scene: {
      piece: name,
      direction: before.direction,
      at: before.cells[0],
      blockers,
      key: call,
    },
    direction: before.direction,
  });
  const whatLeads = (): string =>
    way
      ? `Which squares lead the way ${way} when ${name} points ${before.direction}?`
      : 'Which four cells does the turn end on, and when are they checked?';

  if (thrown) {
    const advice = 'A piece that cannot move returns false. It never throws.';
    const failed = breach(`threw ${String(thrown.cause)}`, advice);
    return { ...failed, picture: failed.picture?.slice(0, 2), ...thrown };
  }
  if (outcome.froze) {
    return breach('froze the piece', 'Only fall() decides when it has landed.');
  }
  if (typeof returned !== 'boolean') {
    return breach(
      `returned ${String(returned)}, not true or false`,
      'Does every path through the method return a boolean?',
    );
  }
  if (isDenied) {
    return breach(
      'returned false, but changed the piece',
      'False means that no square moved and the direction stayed as it was.',
    );
  }
  if (!isWhole(after)) {
    return breach(
      'did not leave the squares in four different cells',
      'Follow each square: where does it start, and where does it end?',
    );
  }
  if (!fits(after, blockers)) {
    const where = fits(after) ? 'into a fixed square' : 'out of the well';
    return breach(`${verb} ${where}`, whatLeads());
  }
  if (returned && !moved) {
    return breach(
      'returned true, but nothing changed',
      'What it returns tells the game whether the piece moved.',
    );
  }
  // A blocked turn may kick: it may end on any four free cells.
  if (isSamePose(after, expected) || (!way && !hasRoom)) return;
  if (!moved) return breach('refused, though the way was free', whatLeads());
  return breach(
    `${verb} to the wrong place`,
    way
      ? `A move takes every square one cell ${way}, and keeps the direction.`
      : 'When its usual cells are free, a turn ends on them.',
  );
}

/** A headline for this piece and direction, and the mistake for any. */
export function wording(
  name: string,
  call: PieceCall,
  what: string,
  direction: string,
): Pick<Failure, 'headline' | 'mistake'> {
  return {
    headline: `${callText(name, call)} ${what} (direction: ${direction})`,
    mistake: `${call[0]}() ${what}`,
  };
}

export function callText(name: string, [method, turn]: PieceCall): string {
  return `${name}.${method}(${turn ? `'${turn}'` : ''})`;
}
