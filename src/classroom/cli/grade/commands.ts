import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { addOption } from '../authoring/added';
import type { GradeOptions } from './grade';

export function addGradingCommands(program: Command, kit: string): void {
  const gradebook = new Option(
    '--gradebook <file>',
    "your platform's export or Moodle's worksheet, to fill in. It is the roster too",
  ).conflicts('roster');
  const test = new Option(
    '--test <word>',
    'mark the papers of the test with this word',
  ).conflicts(['exercises', 'add']);
  const steps = new Option(
    '--steps <range>',
    'the steps of the tutorial that were set, such as 10-19',
  )
    .argParser(stepRange)
    .conflicts(['exercises', 'test']);
  program
    .command('grade')
    .summary('mark a whole class, and write grades, feedback and a report')
    .description(
      'Mark a whole class. Writes grades.csv, report.html, feedback.zip and ' +
        'a feedback file for each student.',
    )
    .argument(
      '<download...>',
      "a platform's download, or a folder or zip that holds a " +
        'folder or zip for each student. Add late work after it',
    )
    .requiredOption('--out <dir>', 'the folder for the results')
    .option('--assignment <title>', 'grade only this one of several')
    .option('--exercises <list>', 'the exercises that were set, such as 1-7,12')
    .addOption(steps)
    .addOption(addOption())
    .addOption(test)
    .option('--roster <file>', "the class's names, as a list or an export")
    .addOption(gradebook)
    .option('--column <text>', 'which column of the gradebook to fill in')
    .option(
      '--out-of <points>',
      "its points, if the export doesn't say",
      points,
    )
    .option(
      '--with-penalty',
      "take the marking's late penalty off in Canvas too",
    )
    .option(
      '--submitted <status>',
      "a status in Moodle's worksheet that means submitted (may be repeated)",
      (status, earlier: string[] = []) => [...earlier, status],
    )
    .option('--marking <file>', 'apply the marking that the desk saved')
    .option('--decimal-comma', 'write 0,75 and semicolons in grades.csv')
    .option('--jobs <number>', 'how many students to check at once', jobs)
    .option('--force', 'replace earlier results in that folder')
    .action(async (downloads: string[], options: GradeOptions) => {
      const { grade } = await import('./grade');
      await grade(kit, downloads, options);
    });
}

function jobs(text: string): number {
  if (/^\d+$/.test(text) && +text >= 1 && +text <= 64) return +text;
  throw new InvalidArgumentError('Give a whole number from 1 to 64.');
}

function points(text: string): number {
  const number = Number(text.replace(',', '.'));
  if (number > 0 && Number.isFinite(number)) return number;
  throw new InvalidArgumentError('Give a number above 0.');
}

function stepRange(text: string): [first: number, last: number] {
  const [, first, last = first] = /^(\d+)(?:[-–](\d+))?$/.exec(text) ?? [];
  if (+first >= 1 && +first <= +last) return [+first, +last];
  throw new InvalidArgumentError('Give the first and the last, such as 10-19.');
}
