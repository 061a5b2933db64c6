import type { Panel } from '../../../contract/Failure';

export interface BoardPanel extends Panel {
  /** The place of its top left cell in the well, if that is to be shown. */
  origin?: { column: number; row: number };
}
