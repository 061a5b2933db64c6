import type { PieceClass } from '../pieces/Tetrimino';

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
     * its pieces throw, stops the game and is shown on the page.
     */
    fallingClassesGuest?: (library: object) => Guest;
    /** Set by sources.js, or by a host that cannot serve that file. */
    fallingClassesSources?: Record<string, MethodSource>;
  }
}
