import type { Command } from 'commander';
import { resolve } from 'node:path';
import type { Step } from '../../tutorial/judge/project';
import { printable } from '../../checker/verdictText';
import { InputError } from '../../coursework/InputError';
import { stepVerdictText } from '../../tutorial/stepVerdictText';
import { changeTogether, inFolder } from '../disk';
import { refuseUsedFolder } from '../usedFolder';
import { readProject } from './folder';
import { openTutorial } from './openTutorial';

export function addTutorialCommands(program: Command, kit: string): void {
  program
    .command('step')
    .description("write the tutorial's project as it stands after a step")
    .argument('<number>', 'a step of TUTORIAL.md')
    .argument('<folder>', 'a new or empty folder')
    .action((typed: string, folder: string) => {
      const { number, title, files } = findStep(openTutorial(kit).steps, typed);
      refuseUsedFolder(resolve(folder), files);
      changeTogether(inFolder(resolve(folder), files));
      console.log(
        `Step ${number} (${title}) is in ${printable(resolve(folder))}.\n` +
          'Open a terminal there, and run "npm install" and then "npm start".',
      );
    });

  program
    .command('compare')
    .description(
      'check your project against the goals of a step of the tutorial',
    )
    .argument('<number>', 'the step that you have just finished')
    .argument('<folder>', 'your project, which is left as it is')
    .action(async (typed: string, folder: string) => {
      const tutorial = openTutorial(kit);
      const step = findStep(tutorial.steps, typed);
      const verdict = await tutorial
        .judge(readProject(resolve(folder)), step)
        .finally(() => tutorial.close());
      console.log(stepVerdictText(verdict));
      process.exitCode = verdict.outcome === 'done' ? 0 : 1;
    });
}

function findStep(steps: Step[], typed: string): Step {
  const step = /^\d+$/.test(typed) ? steps[Number(typed) - 1] : undefined;
  if (step) return step;
  throw new InputError(
    `There is no step "${printable(typed)}". ` +
      `Give a number from 1 to ${steps.length}, and then the folder.`,
  );
}
