import { Option } from 'commander';
import type { Command } from 'commander';
import { join, resolve } from 'node:path';
import type { Exercise } from '../../checker/Course';
import {
  exerciseAssignment,
  testAssignment,
} from '../../coursework/Assignment';
import type { Assignment } from '../../coursework/Assignment';
import { labFiles } from '../../coursework/site/labSite';
import { testOf } from '../../coursework/papers/Paper';
import { addOption, withAdded } from '../authoring/added';
import { readCourse } from '../sandbox/kit';
import { exercisesNamed } from '../workspace/names';
import { readLabParts, writeSingleFile, writeSite } from './writeSite';
import { labelsText } from '../../coursework/selection';

interface Options {
  exercises?: string;
  solutions: boolean;
  hints: boolean;
  singleFile?: boolean;
  add?: string[];
  test?: string;
  title?: string;
}

export function addLabCommand(program: Command, kit: string): void {
  program
    .command('lab')
    .description('write the exercises as a site that needs only a browser')
    .argument('<path>', 'a new or empty folder, or an earlier lab to replace')
    .option('--single-file', 'write one HTML file instead of a folder')
    .option('--exercises <list>', 'only these, such as 1-7,12')
    .option('--title <text>', 'what the assignment is called, such as "Lab 2"')
    .addOption(addOption())
    .option('--no-solutions', 'leave the answers out altogether')
    .option('--no-hints', 'leave the hints out')
    .addOption(
      new Option(
        '--test <word>',
        'a test, with a paper for each student',
      ).conflicts(['exercises', 'add']),
    )
    .action((path: string, options: Options) =>
      writeLab(kit, resolve(path), options),
    );
}

async function writeLab(
  kit: string,
  path: string,
  options: Options,
): Promise<void> {
  const { exercises: list, solutions, hints, singleFile } = options;
  const whole = await withAdded(kit, readCourse(kit), options.add);
  const exercises =
    list === undefined ? whole.exercises : exercisesNamed(whole, [list]);
  const assignment = await assignmentOf(options, exercises);
  const site = await labFiles(
    readLabParts(kit),
    { ...whole, exercises },
    { solutions, hints, assignment },
  );
  if (singleFile) writeSingleFile(site, path);
  else writeSite(site, path);

  const title = assignment ? `Assignment: ${assignment.title}\n` : '';
  const content =
    assignment?.kind === 'test'
      ? `It is a test. Keep its word for grading: ${options.test}`
      : `Exercises: ${labelsText(exercises)}\n` +
        `Solutions: ${solutions ? 'included' : 'left out'}\n` +
        `Hints: ${hints ? 'included' : 'left out'}`;
  const use = singleFile
    ? 'Give the class this file. A browser opens it if its name ends in .html.'
    : 'Put the whole folder on a shared drive or any web host.\n' +
      `To try it, open ${join(path, 'index.html')}`;
  console.log(`The lab is in ${path}\n${title}${content}\n\n${use}`);
}

/** The whole course, with no title, says nothing of what was set. */
async function assignmentOf(
  { test, title, exercises: list }: Options,
  exercises: Exercise[],
): Promise<Assignment | undefined> {
  if (test !== undefined)
    return testAssignment(title ?? '', await testOf(test));
  if ((title ?? list) === undefined) return;
  return exerciseAssignment(title ?? '', exercises);
}
