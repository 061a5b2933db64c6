import { Option } from 'commander';
import type { Command } from 'commander';
import { addOption } from '../authoring/added';
import { check, formats } from './check';
import { reset } from './earlier';
import { hint, list, solution } from './guidance';
import { handIn } from './handIn';
import { init } from './init';
import { isWorkspaceKit } from './layout';
import { loadHandIn } from './load';
import { exerciseNamed } from './names';
import { playWorkspace, playAlone } from './play/play';
import { saveGame } from './play/save';
import { refuseInWorkspace } from './refuse';
import { printPlain } from '../terminal/print';
import { watch } from './watch/watch';
import { exercisesHeld, findRoot, Workspace } from './Workspace';

const anExercise = 'its number or name';
const orCurrent = `${anExercise} (default: the current one)`;

export function addWorkspaceCommands(program: Command, kit: string): void {
  const open = ({ dir }: { dir?: string }): Workspace =>
    new Workspace(findRoot(kit, dir), kit);
  const add = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--dir <folder>', 'the workspace (default: the current folder)');

  if (isWorkspaceKit(kit)) refuseInWorkspace(program, 'init');
  else {
    program
      .command('init')
      .description('make a workspace of exercises, or add to one')
      .argument('<folder>', 'where to put it; no work in it is changed')
      .option('--exercises <list>', 'such as 1-7,12 (default: all)')
      .option(
        '--title <text>',
        'what the assignment is called, such as "Lab 2"',
      )
      .addOption(addOption())
      .option('--solutions', 'put back the solutions that were left out')
      .option('--no-solutions', 'leave the solutions out')
      .action((folder, options) => init(kit, folder, options));
  }

  add('watch', 'work through the exercises, with a verdict on each save')
    .argument('[exercise]', orCurrent)
    .action((name, options) => watch(open(options), name));

  add('check', 'check once; the status is 0 only if all passed')
    .argument('[exercise...]', 'numbers or names (default: all)')
    .option('--exercises <list>', 'the same as a list, such as 1-7,12')
    .addOption(
      new Option('--format <format>', 'how to report')
        .choices(Object.keys(formats))
        .default('text'),
    )
    .addOption(new Option('--json', 'as --format json').conflicts('format'))
    .action((names, { exercises = [], json, format, dir }) =>
      check(kit, names.concat(exercises), json ? 'json' : format, dir),
    );

  add('list', 'show the exercises and what has passed').action((options) =>
    list(open(options)),
  );

  add('hint', 'show the next of three hints')
    .argument('[exercise]', orCurrent)
    .option('--all', 'show all three')
    .action((name, options) => hint(open(options), name, options.all));

  add('solution', 'show and explain the solution')
    .argument('[exercise]', orCurrent)
    .option('-y, --yes', 'do not ask, even if it has not passed')
    .action((name, options) => solution(open(options), name, options.yes));

  add('reset', 'start an exercise again, keeping a copy of your work')
    .argument('<exercise>', anExercise)
    .option('--to <version>', 'go back to a kept version instead')
    .action((name, options) => {
      const workspace = open(options);
      printPlain(
        reset(workspace, exerciseNamed(workspace.course, name), options.to),
      );
    });

  add('play', 'play the game, with your own code in a workspace')
    .argument('[exercise]', "only this exercise's code")
    .option('--port <number>', 'the port to serve on')
    .option('--no-open', 'do not open the browser')
    .option('--save <file>', 'write the game as one .html file instead')
    .action((name, options) => {
      if (options.save) return saveGame(open(options), name, options.save);
      return name || options.dir || exercisesHeld(findRoot(kit)).length > 0
        ? playWorkspace(open(options), name, options)
        : playAlone(kit, options);
    });

  add('hand-in', 'write your answers to a zip for your teacher')
    // Several words, because a name is often typed without quotes.
    .requiredOption('--name <name...>', 'your name, as your teacher knows it')
    .option('--out <file>', 'the zip to write (default: in the workspace)')
    .action((options) =>
      handIn(open(options), options.name.join(' '), options.out),
    );

  add('load', 'bring the answers of a hand-in into the workspace')
    .argument('<hand-in>', 'its zip, or the folder that it was unpacked to')
    .option('--replace', 'also where the work here is newer; it is kept')
    .action((path, options) =>
      loadHandIn(open(options), path, options.replace),
    );
}
