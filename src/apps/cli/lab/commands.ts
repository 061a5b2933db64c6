import type { Command } from 'commander';
import { join, resolve } from 'node:path';
import { withoutSolutions } from '../../../checker/curriculum';
import type { Course } from '../../../checker/curriculum';
import { readCourse } from '../sandbox/kit';
import { exercisesNamed, numbersText } from '../workspace/names';
import { writeSite } from './writeSite';

interface Options {
  exercises?: string;
  solutions: boolean;
}

export function addLabCommand(program: Command, kit: string): void {
  program
    .command('lab')
    .description('write the exercises as a site that needs only a browser')
    .argument('<dir>', 'a new or empty folder, or an earlier lab to replace')
    .option('--exercises <list>', 'only these, such as 1-7,12')
    .option('--no-solutions', 'leave the answers out altogether')
    .action((dir: string, options: Options) => {
      const course = choose(readCourse(kit), options);
      const folder = resolve(dir);
      writeSite(kit, course, folder);
      console.log(
        `The lab is in ${folder}\n` +
          `Exercises: ${numbersText(course.exercises)}\n` +
          `Solutions: ${options.solutions ? 'included' : 'left out'}\n\n` +
          'Put the whole folder on a shared drive or any web host.\n' +
          `To try it, open ${join(folder, 'index.html')}`,
      );
    });
}

function choose(
  whole: Course,
  { exercises: list, solutions }: Options,
): Course {
  const exercises =
    list === undefined ? whole.exercises : exercisesNamed(whole, [list]);
  const course = { ...whole, exercises };
  return solutions ? course : withoutSolutions(course);
}
