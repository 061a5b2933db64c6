import { sameFiles, withStarter } from '../checker/answerFiles';
import type { Exercise } from '../checker/Course';
import type { HandIn, SavedAnswer } from './handIn';
import { hasOwnCode } from './starterCode';

/** What loading a hand-in would do to one exercise that it has work on. */
export interface AnswerPair {
  id: string;
  /** Undefined if the lab or workspace does not have that exercise. */
  exercise?: Exercise;
  theirs: SavedAnswer;
  /** The work that loading would replace, if there is any. */
  mine?: SavedAnswer;
  /** `older` is loaded only if the student asks for it. */
  age: 'same' | 'newer' | 'older';
}

/** Sets a hand-in beside the answers that a lab or a workspace holds. */
export function pairAnswers(
  handIn: HandIn,
  exercises: Exercise[],
  answerHere: (id: string) => SavedAnswer | undefined,
): AnswerPair[] {
  return Object.keys(handIn.exercises)
    .sort()
    .flatMap((id) => {
      const exercise = exercises.find((each) => each.id === id);
      const theirs = workIn(handIn.exercises[id], exercise);
      if (!theirs) return [];
      const mine = workIn(answerHere(id), exercise);
      return {
        id,
        exercise,
        theirs,
        mine,
        age: compare(theirs, mine, exercise),
      };
    });
}

/** With any required file that it lacks. Undefined if it is only the starter. */
function workIn(
  answer: SavedAnswer | undefined,
  exercise: Exercise | undefined,
): SavedAnswer | undefined {
  if (!answer) return;
  if (!exercise) return answer.changedAt === 0 ? undefined : answer;
  const files = withStarter(exercise, answer.files);
  return sameFiles(files, exercise.starter) ? undefined : { ...answer, files };
}

function compare(
  theirs: SavedAnswer,
  mine?: SavedAnswer,
  exercise?: Exercise,
): AnswerPair['age'] {
  if (!mine) return 'newer';
  if (sameFiles(mine.files, theirs.files)) return 'same';
  // A starter with other comments is never newer than real work.
  const [hasTheirs, hasMine] = [theirs, mine].map(
    ({ files }) => exercise && hasOwnCode(files, exercise),
  );
  if (hasTheirs !== hasMine) return hasMine ? 'older' : 'newer';
  return mine.changedAt >= theirs.changedAt ? 'older' : 'newer';
}
