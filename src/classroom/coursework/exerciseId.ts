// An exercise's id is the name of its folder: a label, a hyphen and a name.
// The design exercises have the labels d1 to d8, and all others two digits.
// Sorted as text, ids are in the order of the course.

export function isExerciseId(text: string): boolean {
  return hasLabel(text) && /^[a-z0-9-]+$/.test(nameOfId(text));
}

/** Does it begin as an id does? So does a folder such as `05-kite (1)`. */
export function hasLabel(text: string): boolean {
  return /^(\d\d|d[1-8])-/.test(text);
}

export function isDesignId(id: string): boolean {
  return /^d[1-8]-/.test(id);
}

/** `5` for `05-leading-squares`, and `d3` for `d3-counted-twice`. */
export function labelOfId(id: string): string {
  return id.slice(0, 2).replace(/^0/, '');
}

/** `leading-squares` for `05-leading-squares`. */
export function nameOfId(id: string): string {
  return id.slice(3);
}

/** The label that somebody means by `5`, `05` or `D3`, if it is one. */
export function readLabel(text: string): string | undefined {
  const [, letter, digits] = /^(d?)(\d+)$/.exec(text.toLowerCase()) ?? [];
  return digits && `${letter}${Number(digits)}`;
}

/** `6` after `5`, and `d4` after `d3`. */
export function labelAfter(label: string): string {
  return label.replace(/\d+/, (digits) => String(Number(digits) + 1));
}

/** Numbers from 17 are the teachers', so two exercises may share such an id. */
export function isTeachersId(id: string): boolean {
  return parseInt(id) >= 17;
}

export function inCourseOrder(a: { id: string }, b: { id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}
