import { sameFiles } from '../../../checker/answerFiles';
import type { Exercise, Files } from '../../../checker/Course';
import type { Verdict } from '../../../checker/Verdict';
import { typeProblemText } from '../../../checker/verdictText';
import type { Sandbox } from '../../sandbox/Sandbox';
import type { Workspace } from '../Workspace';
import { labelsText } from '../../../coursework/selection';

export interface CodeToPlay {
  script: string;
  /** What the page should show the student. */
  notices: string[];
}

export function noCode(...notices: string[]): CodeToPlay {
  const script = 'window.fallingClassesStudentCode = () => ({ pieces: [] });';
  return { script, notices };
}

/**
 * The code of the one exercise named. Otherwise those that pass, and the
 * one saved last: a fault is worth seeing in play, but an exercise that was
 * left half done must not spoil the game.
 */
export async function codeToPlay(
  workspace: Workspace,
  sandbox: Sandbox,
  only?: Exercise,
): Promise<CodeToPlay> {
  const playable = workspace.exercises.filter((each) => each.playable);
  const newestFirst = (only ? [only] : playable)
    .map((exercise) => ({ exercise, ...workspace.read(exercise) }))
    .filter(
      ({ exercise, files }) => only || !sameFiles(files, exercise.starter),
    )
    // Copied files share one time. Then the later exercise is the newer.
    .reverse()
    .sort((a, b) => b.changedAt - a.changedAt);

  const answers: [string, Files][] = [];
  const notices: string[] = [];
  const unfinished: Exercise[] = [];
  for (const [place, { exercise, files }] of newestFirst.entries()) {
    const verdict = await sandbox.check(exercise.id, files);
    if (verdict.status === 'passed') answers.push([exercise.id, files]);
    else if (place === 0) {
      // A class that lacks a method would only throw in mid-game.
      const cannotPlay = whyNotPlayable(verdict);
      if (cannotPlay) notices.push(cannotPlay);
      else answers.push([exercise.id, files]);
    } else unfinished.push(exercise);
  }
  if (unfinished.length > 0) {
    const numbers = labelsText(playable.filter((e) => unfinished.includes(e)));
    notices.push(`These exercises are left out until they pass: ${numbers}.`);
  }
  if (newestFirst.length === 0) {
    notices.push(
      playable.length === 0
        ? 'No exercise of this workspace can be played.'
        : 'You have nothing of your own to play yet. These exercises can be played: ' +
            `${labelsText(playable)}.`,
    );
  }
  return { script: await sandbox.ask('playScript', answers), notices };
}

function whyNotPlayable({ id, typeErrors, error }: Verdict): string {
  const problems = typeErrors.slice(0, 3).map(typeProblemText);
  if (error?.kind === 'files') problems.push(error.message);
  if (problems.length === 0) return '';
  return [`${id} is left out until it compiles.`, ...problems].join('\n');
}
