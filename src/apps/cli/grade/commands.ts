import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { GradeOptions } from './grade';

export function addGradingCommands(program: Command, kit: string): void {
  program
    .command('grade')
    .summary('mark a whole class, and write grades, feedback and a report')
    .description(
      'Mark a whole class. Writes grades.csv, report.html and a feedback ' +
        'file for each student.',
    )
    .argument(
      '<download>',
      'a Canvas or Moodle download, or a folder or zip that holds a folder ' +
        'or zip for each student',
    )
    .requiredOption('--out <dir>', 'the folder for the results')
    .option('--exercises <list>', 'grade only these, such as 1-7,12')
    .option('--roster <file>', 'a name on each line, to show who sent nothing')
    .option('--decimal-comma', 'write 0,75 and semicolons in grades.csv')
    .option('--jobs <number>', 'how many students to check at once', jobs)
    .option('--force', 'replace earlier results in that folder')
    .action(async (download: string, options: GradeOptions) => {
      const { grade } = await import('./grade');
      await grade(kit, download, options);
    });
}

function jobs(text: string): number {
  if (/^\d+$/.test(text) && +text >= 1 && +text <= 64) return +text;
  throw new InvalidArgumentError('Give a whole number from 1 to 64.');
}
