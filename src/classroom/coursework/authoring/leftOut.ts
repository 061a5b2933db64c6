// One exercise that cannot be marked does not stop the others.
import { judgingFormat } from '../../checker/Course';
import type { Exercise, Files } from '../../checker/Course';
import { labelOfId } from '../exerciseId';
import { InputError } from '../InputError';
import { refuseUnsound } from './prove';
import type { Judge } from './prove';
import { readExercise, starterIn } from './readExercise';
import type { Preparer } from './readExercise';

/** An exercise that cannot be marked, and why. */
export interface LeftOut {
  id: string;
  reason: string;
}

/** One that is left out still has its place, so that work on it is known. */
export async function readOrLeaveOut(
  id: string,
  folder: Files,
  checker: Preparer & Judge,
): Promise<{ exercise: Exercise; leftOut: LeftOut[] }> {
  try {
    const exercise = await readExercise(id, folder, checker);
    await refuseUnsound(exercise, checker);
    return { exercise, leftOut: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const leftOut = [{ id, reason: error.message }];
    return { exercise: placeholder(id, folder), leftOut };
  }
}

/** Of those that were set. Throws an InputError if none can be marked. */
export function soundExercises(
  set: Exercise[],
  unsound: LeftOut[],
): { exercises: Exercise[]; remarks: string[] } {
  const leftOut = unsound.filter(({ id }) =>
    set.some((each) => each.id === id),
  );
  const exercises = set.filter(
    ({ id }) => !leftOut.some((each) => each.id === id),
  );
  const reasons = leftOut.map(({ reason }) => reason);
  if (exercises.length === 0) throw new InputError(reasons.join('\n'));
  const remarks = reasons.map(
    (reason) => `${reason} It is not marked, and is left out of every total.`,
  );
  return { exercises, remarks };
}

function placeholder(id: string, folder: Files): Exercise {
  return {
    id,
    label: labelOfId(id),
    title: id,
    minutes: 0,
    points: 0,
    playable: false,
    readme: '',
    starter: starterIn(folder),
    hints: [],
    why: '',
    checks: [],
    judging: { format: judgingFormat, written: {} },
  };
}
