import type { Exercise } from '../checker/Course';

/**
 * "3 of 5 passed". A project is never said to pass, since only its teacher can
 * say how good it is, so projects are counted only where there is nothing else.
 */
export function passedText(exercises: Exercise[], passing: Exercise[]): string {
  const counted = countedExercises(exercises);
  const { length } = counted.filter((each) => passing.includes(each));
  const aim = counted[0]?.isProject ? 'with no errors' : 'passed';
  return `${length} of ${counted.length} ${aim}`;
}

export function countedExercises(exercises: Exercise[]): Exercise[] {
  const closed = exercises.filter(({ isProject }) => !isProject);
  return closed.length > 0 ? closed : exercises;
}
