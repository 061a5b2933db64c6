import { Board } from '../../board/Board';
import type { PieceClass } from '../../pieces/Tetrimino';

/** A method's TypeScript, and where it stands. */
export interface MethodSource {
  file: string;
  line: number;
  text: string;
}

/** What a host, such as `play` or the lab, adds to the ready-built page. */
export interface Guest {
  /** These join the bag, and are dealt first. */
  pieces: PieceClass[];
  /** For the inspector, under keys such as `Diamond.checkAndRotate`. */
  sources?: Record<string, MethodSource>;
  /** The line of the guest's code that made its latest call. */
  lineOfCall?(): number;
  /** Why there are no pieces, if some were expected. */
  absence?: string;
  /** Shown above the game. */
  notices?: string[];
}

declare global {
  interface Window {
    /**
     * A host defines this in a classic script before the page's own. It is
     * given everything that 'falling-classes' exports. What it throws, or
     * its pieces throw, is shown on the page.
     */
    fallingClassesGuest?: (library: object) => Guest;
    /** A host whose frame has no address gives one here, from `?` on. */
    fallingClassesAddress?: string;
  }
}

export function isHosted(): boolean {
  return 'fallingClassesGuest' in window || 'fallingClassesAddress' in window;
}

export function welcomeGuest(
  library: object,
  complain: (message: string) => void,
): Guest {
  try {
    const guest = window.fallingClassesGuest?.(library) ?? { pieces: [] };
    for (const notice of guest.notices ?? []) complain(notice);
    // A constructor that throws is better found now than in mid-game.
    for (const Piece of guest.pieces) new Piece(new Board());
    return guest;
  } catch (error) {
    return { pieces: [], absence: `Your pieces could not be loaded. ${error}` };
  }
}
