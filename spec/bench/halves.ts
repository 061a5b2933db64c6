import type {
  Course,
  Exercise,
  Files,
} from '../../src/classroom/checker/Course';
import { powerUps } from '../exercises/support/projects';

/** These run whole games or many mutants, and may take one cold run. */
export const longChecks = ['d6', 'd7', 'd8'];

/** The limits for grading are for a hand-in of the numbered exercises. */
export function halvesOf({
  exercises,
}: Course): Record<'numbered' | 'design', Exercise[]> {
  return {
    numbered: exercises.filter(({ label }) => !label.startsWith('d')),
    design: exercises.filter(({ label }) => label.startsWith('d')),
  };
}

/** A project has no solution. This is a whole one, in its starter's files. */
export function rightAnswer({ answers, starter }: Exercise): Files {
  if (answers) return answers.solution;
  const inStarter = (text: string): string =>
    text.replace(/'\.\/(PowerGame|powers\/powerUps)'/g, "'./StreakGame'");
  const game = powerUps['PowerGame.ts'].replace(/^import .*\n/gm, '');
  return {
    ...starter,
    'main.ts': inStarter(powerUps['main.ts']),
    'StreakGame.ts':
      powerUps['powers/powerUps.ts'].replace('Game }', 'Game, GameOptions }') +
      game,
    'StreakGame.test.ts': inStarter(powerUps['powers.test.ts']),
  };
}
