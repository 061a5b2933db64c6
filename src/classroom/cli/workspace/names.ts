import { diffChars } from 'diff';
import {
  findExercise,
  labelsText,
  selectExercises,
} from '../../coursework/selection';
import type { Course, Exercise } from '../../checker/Course';
import { InputError } from '../../coursework/InputError';
import { isExerciseId, nameOfId, readLabel } from '../../coursework/exerciseId';

/** By number, by name, or by a path such as the Tab key completes. */
export function exerciseNamed(course: Course, typed: string): Exercise {
  const inPath = typed.toLowerCase().split(/[\\/]/).find(isExerciseId);
  const name = (inPath ?? typed).trim().toLowerCase();
  const found = findExercise(course, name);
  if (found) return found;
  const guess = nearest(course.exercises, name);
  throw new InputError(
    `There is no exercise "${typed}" here. ` +
      (guess
        ? `Did you mean ${guess.id}?`
        : `Choose from ${labelsText(course.exercises)}.`),
  );
}

/** Each word is a name, or a list such as `1-7,12`. In the course's order. */
export function exercisesNamed(course: Course, words: string[]): Exercise[] {
  const chosen = words
    .flatMap((word) => word.split(/,(?=\s*\S)/))
    .flatMap((word) =>
      /^(d?\d|[\s,–-])+$/i.test(word) && !readLabel(word)
        ? selectExercises(course, word).exercises
        : [exerciseNamed(course, word)],
    );
  return course.exercises.filter((exercise) => chosen.includes(exercise));
}

function nearest(exercises: Exercise[], name: string): Exercise | undefined {
  if (!/[a-z]{2}/.test(name) || name.length > 100) return;
  const likeness = ({ id, starter }: Exercise): number => {
    const files = Object.keys(starter).map((file) => file.toLowerCase());
    const names = [id, nameOfId(id), ...files];
    if (names.some((each) => each.includes(name))) return 0.9;
    return Math.max(...names.map((each) => sharedLetters(each, name)));
  };
  const [best] = [...exercises].sort((a, b) => likeness(b) - likeness(a));
  return likeness(best) > 0.6 ? best : undefined;
}

/** From 0 for no letter in common to 1 for the same word. */
function sharedLetters(a: string, b: string): number {
  const same = diffChars(a, b).filter((part) => !part.added && !part.removed);
  const count = same.reduce((sum, part) => sum + part.value.length, 0);
  return (2 * count) / (a.length + b.length);
}
