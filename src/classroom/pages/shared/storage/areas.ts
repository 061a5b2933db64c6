// An author's work is kept in areas, and a page loads only its own.
import type { Exercise } from '../../../checker/Course';
import { exerciseFingerprint } from '../../../coursework/Assignment';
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

const fingerprints = new WeakMap<Exercise, string>();

/** Work belongs to one starter. Two exercises may have the same id. */
export function itemOf(exercise: Exercise): string {
  const known = fingerprints.get(exercise) ?? exerciseFingerprint(exercise);
  fingerprints.set(exercise, known);
  return itemWith(exercise.id, known);
}

/** Where nobody recorded the starter, the item is the id alone. */
export function itemWith(id: string, starterFingerprint?: string): string {
  return starterFingerprint ? `${id}.${starterFingerprint}` : id;
}

export function idOfItem(item: string): string {
  return item.split('.')[0];
}
