import type { Exercise } from '../../checker/Course';
import { readChoices } from '../../coursework/choices';
import { hasOwnCode } from '../../coursework/starterCode';
import type { Lab } from './Lab';

export const statusLabels = {
  passed: 'Passed',
  failed: 'Not yet',
  untouched: 'Not started',
  unchecked: 'Checking…',
  fault: 'Not checked',
  begun: 'Begun',
};

export function statusInList(
  lab: Lab,
  exercise: Exercise,
): keyof typeof statusLabels {
  if (!lab.answers.isStarted(exercise)) return 'untouched';
  if (lab.paper) return 'begun';
  const waiting = lab.verdicts.fault ? 'fault' : 'unchecked';
  return lab.verdicts.current(exercise)?.status ?? waiting;
}

/** A project is never said to pass: only its teacher can say how good it is. */
export function statusLabel(
  { isProject }: Exercise,
  status: keyof typeof statusLabels,
): string {
  if (isProject && status === 'passed') return 'No errors';
  if (isProject && status === 'failed') return 'Has errors';
  return statusLabels[status];
}

/** What a student may know of a test's question before handing it in. */
export function questionState(
  lab: Lab,
  question: Exercise,
): { words: string; needsWork: boolean } {
  const lacking = (words: string): { words: string; needsWork: boolean } => ({
    words,
    needsWork: true,
  });
  if (!lab.answers.isStarted(question)) return lacking('Not started');
  const files = lab.answers.files(question);
  const { predictions } = question;
  if (predictions) {
    const { length } = Object.keys(readChoices(predictions, files));
    if (length < predictions.length) {
      return lacking(`Incomplete: ${length} of ${predictions.length} chosen`);
    }
  } else if (!hasOwnCode(files, question)) {
    return lacking('Incomplete: no code is changed');
  }
  const verdict = lab.verdicts.current(question);
  if (verdict?.typeErrors.length) return lacking('Does not compile');
  const waiting = statusLabels[lab.verdicts.fault ? 'fault' : 'unchecked'];
  return { words: verdict ? 'Answered' : waiting, needsWork: false };
}
