import './needNode';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addAuthoringCommands } from './authoring/commands';
import { addGradingCommands } from './grade/commands';
import { addLabCommand } from './lab/commands';
import { addPaperCommand } from './papers/commands';
import { addTutorialCommands } from './tutorial/commands';
import { errorText } from './explain';
import { refuseSwallowedOptions } from './swallowed';
import { addWorkspaceCommands } from './workspace/commands';
import { isWorkspaceKit } from './workspace/layout';
import { refuseInWorkspace } from './workspace/refuse';

// The kit is the folder of the bundled command, with the files that it needs.
const kit = __dirname;
const inWorkspace = isWorkspaceKit(kit);

const program = new Command(inWorkspace ? 'node course' : 'falling-classes')
  .description('Learn inheritance from a falling-block game.')
  .version(version)
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride();
addWorkspaceCommands(program, kit);

// A workspace's kit lacks the files that the other commands need.
const others = inWorkspace ? new Command() : program;
addTutorialCommands(others, kit);
addGradingCommands(others, kit);
addLabCommand(others, kit);
addAuthoringCommands(others, kit);
addPaperCommand(others);
if (inWorkspace) {
  others.commands.forEach((other) => refuseInWorkspace(program, other.name()));
}

// A reader such as `head` may leave early. The exit status still counts.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

async function run(): Promise<void> {
  refuseSwallowedOptions(program, process.argv.slice(2), process.env);
  await program.parseAsync();
}

// Status 1 is kept for "the answer is wrong", so that scripts can trust it.
run().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(errorText(error));
    process.exitCode = 2;
  }
});
