import type { JSX } from 'preact';
import type { Exercise } from '../../../checker/Course';
import { marksFor } from '../../../checker/marks';
import { whyAnswer } from '../../../checker/why';
import { closeDialog } from '../../shared/components/Dialog';
import { useEmitter } from '../../shared/components/hooks';
import { fullTitle } from '../address';
import type { Lab } from '../Lab';
import {
  questionState,
  statusLabel,
  statusLabels,
  statusInList,
} from '../progress';

interface RowProps {
  lab: Lab;
  exercise: Exercise;
}

/** Every exercise with its result. It keeps up as verdicts come. */
export function ResultsTable({ lab }: { lab: Lab }): JSX.Element {
  useEmitter(lab.changed);
  const { paper, exercises, verdicts } = lab;
  const heads = paper
    ? ['Question', 'Minutes', 'So far']
    : ['Exercise', 'Minutes', 'Result', 'Why', 'Marks'];
  const Cells = paper ? QuestionCells : ExerciseCells;
  return (
    <table class="results">
      <caption class="bad" aria-live="polite">
        {verdicts.fault &&
          `${verdicts.fault} Your hand-in will still hold all of your work.`}
      </caption>
      <thead>
        <tr>
          {heads.map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {exercises.map((exercise) => (
          <tr class={statusInList(lab, exercise)}>
            <th scope="row">
              <a href={`#${exercise.id}`} onClick={closeDialog}>
                {fullTitle(exercise)}
              </a>
            </th>
            <td>{exercise.minutes}</td>
            <Cells lab={lab} exercise={exercise} />
          </tr>
        ))}
      </tbody>
      {!paper && (
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td colSpan={4} class="total">
              {totalText(lab)}
            </td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}

function QuestionCells({ lab, exercise }: RowProps): JSX.Element {
  const { words, needsWork } = questionState(lab, exercise);
  return <td class={needsWork ? 'result bad' : 'result'}>{words}</td>;
}

function ExerciseCells({ lab, exercise }: RowProps): JSX.Element {
  const status = statusInList(lab, exercise);
  const isUntouched = status === 'untouched';
  const unmarked = exercise.isProject ? 'By your teacher' : 'Unmarked';
  const lacksWhy = exercise.why && !isUntouched ? 'Missing' : '';
  return (
    <>
      {isUntouched && lab.answers.onOtherStarter(exercise) ? (
        <td class="result bad">Your work is on another starter</td>
      ) : (
        <td class="result">{statusLabel(exercise, status)}</td>
      )}
      <td class="why">
        {whyAnswer(lab.answers.files(exercise)) ? 'Answered' : lacksWhy}
      </td>
      <td class="marks">
        {exercise.points === 0 ? unmarked : marksOf(lab, exercise)}
      </td>
    </>
  );
}

/** Undefined until the answer has been checked. */
function marksOf(lab: Lab, exercise: Exercise): number | undefined {
  if (!lab.answers.isStarted(exercise) || exercise.isProject) return 0;
  const verdict = lab.verdicts.current(exercise);
  return verdict && marksFor(exercise, verdict);
}

function totalText(lab: Lab): string {
  let [earned, possible] = [0, 0];
  for (const exercise of lab.exercises) {
    const marks = marksOf(lab, exercise);
    if (marks === undefined) return statusLabels[statusInList(lab, exercise)];
    earned += marks;
    possible += exercise.points;
  }
  if (lab.exercises.every(({ isProject }) => isProject))
    return 'By your teacher';
  return `${Number(earned.toFixed(2))} of ${possible}`;
}
