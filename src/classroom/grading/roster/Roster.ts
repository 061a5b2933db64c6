import type { Sender } from '../download/platformNames';

/** The class as the teacher has it. It is plain data. */
export interface Roster {
  /** The name of its file. */
  file: string;
  people: Person[];
  /** Is it a table with headings, whose order the results keep? */
  isExport: boolean;
  gradebook?: Gradebook;
}

export interface Person {
  key: string;
  name: string;
  /** The name with the surname first, if the roster says which that is. */
  sortable?: string;
  /** Set if it came in two columns, and either may be the surname. */
  isUnordered?: boolean;
  platform?: Sender['platform'];
  id?: string;
  /** The cells of a Moodle worksheet that may name their group. */
  groups?: string[];
}

/** Canvas's export or Moodle's worksheet. */
export interface Gradebook {
  platform: 'Canvas' | 'Moodle';
  /** The headings, and any rows between them and the students. */
  head: string[][];
  /** One for each of the roster's people. */
  rows: string[][];
  /** Moodle's has one, or none if it is not graded in points. */
  assignments: GradebookColumn[];
  /** The columns that go back with the assignment's own. */
  kept: number[];
  /** Those of them that may hold a name. */
  personal: number[];
  /** Moodle's "Grade can be changed". */
  unlocked?: number;
  hasGroups?: boolean;
  delimiter: string;
  decimalComma: boolean;
}

export interface GradebookColumn {
  heading: string;
  column: number;
  /** Missing if the gradebook does not say. */
  outOf?: number;
}
