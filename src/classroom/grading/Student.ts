import type { Files } from '../checker/Course';
import type { SavedProject } from '../coursework/handIn';
import type { Paper } from '../coursework/papers/Paper';
import type { Sender } from './download/platformNames';

/** One student and the work that counts, from all of the downloads. */
export interface Student {
  /** Stays the same when a roster or late work is added. */
  key: string;
  /** That key, and those of any rows that have been joined to this one. */
  keys: string[];
  /** Platforms' and authors' ids, which are the same in every assignment. */
  identities: string[];
  name: string;
  /** From a platform, or else empty. */
  id: string;
  isLate?: boolean;
  /** Then no result may hold their name. */
  isAnonymous?: boolean;
  /** There is a roster, and the teacher has yet to say whose this work is. */
  isUnclaimed?: boolean;
  /** Where the latest work was found. */
  source: string;
  /** The upload that feedback answers. */
  sender?: Sender;
  /** Their own folder in Moodle's feedback, which a team's member lacks. */
  moodleNumber?: string;
  /** The key of their line in the roster. */
  person?: string;
  /** By exercise id. Missing if there is nothing that can be graded. */
  answers?: Record<string, Files>;
  /** Exercises that have several answers, of which none is the latest. */
  undecided?: string[];
  tutorial?: SavedProject;
  paper?: Paper;
  /** For the student and the teacher. */
  notes: string[];
  /** For the teacher alone: they may name another student. */
  doubts: string[];
}
