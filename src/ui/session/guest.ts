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
}

declare global {
  interface Window {
    /**
     * A host defines this in a classic script before the page's own. It is
     * given everything that 'falling-classes' exports. What it throws, or
     * its pieces throw, is shown on the page.
     */
    fallingClassesGuest?: (library: object) => Guest;
    /** Set by sources.js, or by a host that cannot serve that file. */
    fallingClassesSources?: Record<string, MethodSource>;
  }
}

export function welcomeGuest(
  library: object,
  complain: (message: string) => void,
): Guest {
  try {
    const guest = window.fallingClassesGuest?.(library) ?? { pieces: [] };
    // A constructor that throws is better found now than in mid-game.
    for (const Piece of guest.pieces) new Piece(new Board());
    return guest;
  } catch (error) {
    complain(`Your pieces could not be loaded. ${error}`);
    return { pieces: [] };
  }
}
