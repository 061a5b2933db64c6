// An author's work is kept in areas, and a page loads only its own.
import type { Exercise } from '../../../checker/Course';
import { exerciseFingerprint } from '../../../coursework/starterCode';
import { isTeachersId } from '../../../coursework/exerciseId';
import { fingerprint } from '../../../coursework/fingerprint';
import { testKey } from '../../../coursework/papers/Paper';
import type { Test } from '../../../coursework/papers/Paper';

/** The exercises, and practice. */
export const labArea = 'lab';
export const tutorialArea = 'tutorial';

export function testArea(test: Test): string {
  return `test-${fingerprint(testKey(test))}`;
}

/** The one item of the tutorial's area. */
export const projectItem = 'project';

const items = new WeakMap<Exercise, string>();

/**
 * Work belongs to one starter's code. Two teachers' exercises may have the
 * same id and differ only in a TODO, so in theirs the comments count too.
 */
export function itemOf(exercise: Exercise): string {
  const known = items.get(exercise);
  if (known) return known;
  const { id, starter } = exercise;
  let item = itemWith(id, exerciseFingerprint(exercise));
  if (isTeachersId(id)) {
    const text = Object.values(starter).join('');
    item += `.${fingerprint(text.replace(/\s/g, ''))}`;
  }
  items.set(exercise, item);
  return item;
}

/** A hand-in tells less of a starter than `itemOf` does, or nothing. */
export function mayBeSameItem(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}

/** Where nobody recorded the starter, the item is the id alone. */
export function itemWith(id: string, starterFingerprint?: string): string {
  return starterFingerprint ? `${id}.${starterFingerprint}` : id;
}

export function idOfItem(item: string): string {
  return item.split('.')[0];
}
