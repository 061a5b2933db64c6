import type { Files } from '../checker/Course';
import type { SavedProject } from '../coursework/handIn';
import { InputError } from '../coursework/InputError';
import type { HomeworkMark, StepMark, StepRange } from './HomeworkMark';
import type { Step } from './judge/project';
import { projectIn } from './projectFiles';
import { firstUnmet } from './StepVerdict';
import type { GoalResult } from './StepVerdict';
import type { TutorialJudge } from './TutorialJudge';
import { readProgress } from './TutorialProgress';
import type { Help } from './TutorialProgress';

/**
 * Marks a hand-in by the goals of the steps that were set. Every goal holds
 * from its step to the end, so it makes no difference whether the student
 * stopped early or went further. Half way through a step a project may not
 * even start, so the code at their last tick counts if it does better.
 *
 * Throws an InputError if the progress cannot be read.
 */
export async function markProject(
  judge: TutorialJudge,
  work: SavedProject,
  range: StepRange,
): Promise<HomeworkMark> {
  const steps = stepsIn(judge, range);
  const progress = readProgress(work.about);
  const latest = await markFiles(judge, steps, projectIn(work.files), progress);
  const { passed } = progress;
  if (!passed || !latest.firstUnmet) return latest;
  const ticked = await markFiles(judge, steps, passed.files, passed);
  return ticked.earned > latest.earned ? ticked : latest;
}

/** Throws an InputError unless the tutorial has these steps. */
export function stepsIn(
  { steps }: TutorialJudge,
  { first, last }: StepRange,
): Step[] {
  if (steps[first - 1] && steps[last - 1] && first <= last) {
    return steps.slice(first - 1, last);
  }
  throw new InputError(
    `Choose two steps from 1 to ${steps.length}, the earlier one first.`,
  );
}

async function markFiles(
  judge: TutorialJudge,
  steps: Step[],
  files: Files,
  help: Help,
): Promise<HomeworkMark> {
  const setGoals = steps.flatMap(({ goals }) => goals);
  const { goals } = await judge.ask('checkGoals', files, setGoals);
  const marks = steps.map(({ number }) => markStep(number, goals, help));
  const counted = marks.flatMap((mark) =>
    mark.madeBy === 'student' ? mark.goals : [],
  );
  return {
    steps: marks,
    earned: howMany(counted, 'met'),
    outOf: goals.length,
    unsure: howMany(counted, 'unsure'),
    firstUnmet: firstUnmet(goals),
    files,
    unplacedListings: help.unplacedListings,
  };
}

function markStep(step: number, all: GoalResult[], help: Help): StepMark {
  const goals = all.filter((goal) => goal.step === step);
  let madeBy: StepMark['madeBy'] = 'student';
  if (help.buttonSteps.includes(step)) madeBy = 'button';
  if (help.givenSteps.includes(step)) madeBy = 'given';
  const earned = madeBy === 'student' ? howMany(goals, 'met') : 0;
  return { step, madeBy, goals, earned };
}

function howMany(goals: GoalResult[], status: GoalResult['status']): number {
  return goals.filter((goal) => goal.status === status).length;
}
