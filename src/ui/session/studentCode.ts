import { Board } from '../../board/Board';
import type { PieceClass } from '../../pieces/Tetrimino';
import type { Modes } from './Mode';

/** A method's TypeScript, and where it stands. */
export interface MethodSource {
  file: string;
  line: number;
  text: string;
}

/** What a host, such as `play` or the lab, adds to the ready-built page. */
export interface StudentCode {
  /** These join the bag, and are dealt first. */
  pieces: PieceClass[];
  /** The student's own games and dealers. */
  modes?: Modes;
  /** The one of these that the page opens on. */
  firstMode?: string;
  /** For the inspector, under keys such as `Diamond.checkAndRotate`. */
  sources?: Record<string, MethodSource>;
  /** Whether this method is in the student's files. */
  contains?(method: unknown): boolean;
  /** The line of the student's code that made its latest call. */
  lineOfCall?(): number;
  /** Why there is nothing to play, if something was expected. */
  problem?: string;
  /** Shown above the game. */
  notices?: string[];
}

declare global {
  interface Window {
    /**
     * A host defines this in a classic script before the page's own. It is
     * given everything that 'falling-classes' exports. What it throws, or
     * the student's code throws later, is shown on the page.
     */
    fallingClassesStudentCode?: (library: object) => StudentCode;
    /** A host whose frame has no address gives one here, from `?` on. */
    fallingClassesAddress?: string;
  }
}

export function isHosted(): boolean {
  return (
    'fallingClassesStudentCode' in window || 'fallingClassesAddress' in window
  );
}

export function loadStudentCode(
  library: object,
  warn: (message: string) => void,
): StudentCode {
  try {
    const code = window.fallingClassesStudentCode?.(library) ?? { pieces: [] };
    for (const notice of code.notices ?? []) warn(notice);
    // A constructor that throws is better found now than in mid-game.
    for (const Piece of code.pieces) new Piece(new Board());
    return code;
  } catch (error) {
    return { pieces: [], problem: `Your code could not be loaded. ${error}` };
  }
}
