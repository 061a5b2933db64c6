import type { Command } from 'commander';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Course } from '../../checker/Course';
import { printable } from '../../checker/verdictText';
import { example, exampleProject } from '../../coursework/authoring/example';
import {
  freeName,
  refuseName,
  withExercise,
} from '../../coursework/authoring/ids';
import {
  hasFault,
  proofSummary,
  prove,
} from '../../coursework/authoring/prove';
import type { Finding } from '../../coursework/authoring/prove';
import { readExercise } from '../../coursework/authoring/readExercise';
import { InputError } from '../../coursework/InputError';
import { changeTogether, inFolder } from '../disk';
import { refuseUsedFolder } from '../usedFolder';
import { readCourse } from '../sandbox/kit';
import { withSandbox } from '../sandbox/Sandbox';
import { foldersAt } from './added';

const marks = { good: 'ok  ', fault: 'FAIL', question: '?   ', note: 'note' };

export function addAuthoringCommands(program: Command, kit: string): void {
  program
    .command('new')
    .description('write an exercise of your own to start from')
    .argument(
      '<dir>',
      'a new folder named like 17-heavy-t, or one to put it in',
    )
    .option('--project', 'an open project: a rubric, and no solution')
    .action((dir, { project }) => writeNew(readCourse(kit), dir, project));
  program
    .command('prove')
    .description('see that an exercise of your own can be marked')
    .argument('<dir>', 'an exercise, or a folder of them')
    .action((dir: string) => proveAll(kit, dir));
}

/** A folder whose name has no number is one to keep exercises in. */
function writeNew(
  { exercises }: Course,
  given: string,
  isProject = false,
): void {
  const [wish, files] = isProject
    ? ['project', exampleProject]
    : ['heavy-t', example];
  const name = basename(resolve(given));
  const taken = exercises.map(({ id }) => id);
  const inside = existsSync(given) ? readdirSync(given) : [];
  let dir = given;
  if (!/^\d+-/.test(name)) {
    dir = join(given, freeName(wish, [...taken, ...inside]));
  }
  refuseUsedFolder(dir, files);
  refuseName(basename(resolve(dir)), taken);
  changeTogether(inFolder(dir, files));
  console.log(
    `${dir} now has:\n  ${Object.keys(files).join('\n  ')}\n\n` +
      'Make them your own, and then run prove on the folder.',
  );
}

/** Status 1 is for an exercise with a fault, and 2 for one that cannot be read. */
async function proveAll(kit: string, dir: string): Promise<void> {
  const folders = await foldersAt(dir);
  const own = readCourse(kit);
  // One of the course's own may be proved too.
  const exercises = own.exercises.filter(
    ({ id }) => !folders.some(([name]) => name === id),
  );
  let course = { ...own, exercises };
  await withSandbox({ kit, course: own }, async (sandbox) => {
    for (const [id, folder] of folders) {
      try {
        const exercise = await readExercise(id, folder, sandbox);
        course = withExercise(course, exercise);
        const findings = await prove(exercise, sandbox);
        const lines = [
          `${id}: ${exercise.title}`,
          ...findings.map(findingText),
          proofSummary(findings),
        ];
        console.log(`${printable(lines.join('\n'))}\n`);
        if (hasFault(findings)) process.exitCode ??= 1;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        console.error(`${printable(error.message)}\n`);
        process.exitCode = 2;
      }
    }
  });
}

function findingText({ tone, text, detail }: Finding): string {
  const lines = detail ? detail.split('\n') : [];
  return [`  ${marks[tone]}  ${text}`, ...lines].join(`\n${' '.repeat(10)}`);
}
