/** One edit that may fix a typo. Whether it does is for the compiler to say. */
export interface Proposal {
  /** The whole new text. It has as many lines as the old: see `newLine`. */
  text: string;
  /** What was wrong: one phrase, or one for each edit that it makes. */
  words: string | string[];
  /** Set if the text is another file's than the one with the error. */
  file?: string;
  /** Edits of one kind count as one typo, however many there are. */
  kind?: string;
}

/**
 * Stands for a line break until the fix is shown. To the compiler it is a
 * space, so every line of a fixed copy keeps the student's number for it.
 */
export const newLine = '\v';

/** The kind of all the ways of writing that come from another language. */
export const habit = 'habit';

export function splice(
  text: string,
  from: number,
  to: number,
  by: string,
): string {
  return text.slice(0, from) + by + text.slice(to);
}
