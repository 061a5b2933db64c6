import type { Hunk } from './hunks';

/** A whole file of the text, one hunk of a change, or a deletion. */
export interface StepListing {
  path: string;
  hunk?: Hunk;
  isChallenge: boolean;
  /** The tutorial's own file, if there is one, before and after it. */
  before?: string;
  after?: string;
}
