import type { Command } from 'commander';
import { join, resolve } from 'node:path';
import { selectExercises, withoutSolutions } from '../../checker/curriculum';
import type { Course } from '../../checker/curriculum';
import { InputError } from '../../checker/InputError';
import { readCourse } from '../sandbox/kit';
import { UserError } from '../UserError';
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
      const numbers = course.exercises.map(({ number }) => number);
      console.log(
        `The lab is in ${folder}\n` +
          `Exercises: ${numbers.join(', ')}\n` +
          `Solutions: ${options.solutions ? 'included' : 'left out'}\n\n` +
          'Put the whole folder on a shared drive or any web host.\n' +
          `To try it, open ${join(folder, 'index.html')}`,
      );
    });
}

function choose(all: Course, { exercises, solutions }: Options): Course {
  try {
    const course = selectExercises(all, exercises);
    return solutions ? course : withoutSolutions(course);
  } catch (error) {
    throw error instanceof InputError ? new UserError(error.message) : error;
  }
}
