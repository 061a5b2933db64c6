/** A project: each file's text, under its path with forward slashes. */
export type Files = Record<string, string>;

/** The reader's project as a step leaves it. */
export interface Step {
  number: number;
  title: string;
  files: Files;
}
