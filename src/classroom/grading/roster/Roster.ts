import type { Sender } from '../download/platformNames';

/** The class as the teacher has it. It is plain data. */
export interface Roster {
  /** The name of its file. */
  file: string;
  people: Person[];
  /** Is it a table with headings, whose order the results keep? */
  isExport: boolean;
  gradebook?: Gradebook;
  /** Set if it was not in Unicode, so that this had to be detected. */
  codePage?: string;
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
  /** An email address or a username. It only tells namesakes apart. */
  account?: string;
  /** The cells of a Moodle worksheet that may name their group. */
  groups?: string[];
  /** From a Moodle worksheet's Status. */
  isDraft?: boolean;
  isLate?: boolean;
  /** Its words, if they are not known to mean a draft or anything else. */
  unknownStatus?: string;
}

export type Gradebook = OneColumnGradebook | OtherGradebook;

interface AnyGradebook {
  /** One for each of the roster's people. */
  rows: string[][];
  /** Where marks can go. Moodle's has one, or none if it is not in points. */
  columns: GradebookColumn[];
  delimiter: string;
  decimalComma: boolean;
  hasGroups?: boolean;
}

/** Its import reads every cell as a change, so only ours may go back. */
export interface OneColumnGradebook extends AnyGradebook {
  platform: 'Canvas' | 'Moodle';
  /** The headings, and any rows between them and the students. */
  head: string[][];
  /** The columns that go back with the assignment's own. */
  kept: number[];
  /** Those of them that may hold a name. */
  personal: number[];
  /** Moodle's "Grade can be changed". */
  unlocked?: number;
}

/** Any other export, which goes back whole. */
export interface OtherGradebook extends AnyGradebook {
  platform: 'other';
  /** Every row as it was, blank ones too. */
  cells: string[][];
  /** Where each of `rows` is in `cells`. */
  places: number[];
  encoding: 'utf-8' | 'utf-8 with a BOM' | 'utf-16';
}

export interface GradebookColumn {
  heading: string;
  /** Its place in a row. */
  at: number;
  /** Missing if the gradebook does not say. */
  outOf?: number;
}

/** What a reader of one kind of export finds in it. */
export interface ReadExport {
  people: Omit<Person, 'key'>[];
  gradebook?: Gradebook;
}
