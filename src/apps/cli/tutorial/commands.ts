import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../UserError';
import { readProject, writeProject } from './folder';
import { printable, report } from '../../../course/tutorial/report';
import type { Files, Step } from '../../../course/tutorial/Step';

export function addTutorialCommands(program: Command, kit: string): void {
  const read = <Data>(name: string): Data =>
    JSON.parse(readFileSync(join(kit, 'tutorial', name), 'utf8'));

  function findStep(typed: string): Step {
    const steps = read<Step[]>('steps.json');
    const step = /^\d+$/.test(typed) ? steps[Number(typed) - 1] : undefined;
    if (step) return step;
    throw new UserError(
      `There is no step "${printable(typed)}". ` +
        `Give a number from 1 to ${steps.length}, and then the folder.`,
    );
  }

  program
    .command('step')
    .description("write the tutorial's project as it stands after a step")
    .argument('<number>', 'a step of TUTORIAL.md')
    .argument('<folder>', 'a new or empty folder')
    .action((typed: string, folder: string) => {
      const { number, title, files } = findStep(typed);
      writeProject(files, resolve(folder));
      console.log(
        `Step ${number} (${title}) is in ${printable(resolve(folder))}.\n` +
          'Open a terminal there, and run "npm install" and then "npm start".',
      );
    });

  program
    .command('compare')
    .description('show how your project differs from a step of the tutorial')
    .argument('<number>', 'the step that you have just finished')
    .argument('<folder>', 'your project, which is left as it is')
    .action(async (typed: string, folder: string) => {
      const step = findStep(typed);
      const yours = readProject(resolve(folder));
      // Only this command needs TypeScript, which is slow to load.
      const { compare } = await import('../../../course/tutorial/compare');
      const comparison = compare(yours, step, read<Files>('types.json'));
      console.log(report(comparison, step.number));
      const works = ['same', 'differs'].includes(comparison.verdict);
      process.exitCode = works ? 0 : 1;
    });
}
