import { Command } from 'commander';
import { addGradingCommands } from './grading/commands';
import { addLabCommand } from './lab/commands';
import { addTutorialCommands } from './tutorial/commands';
import { UserError } from './UserError';
import { addWorkspaceCommands } from './workspace/commands';

// The kit is the folder of the bundled command, with the files that it needs.
const kit = __dirname;

const program = new Command('falling-classes')
  .description('Learn inheritance from a falling-block game.')
  .showHelpAfterError('Add --help to see how the command is used.');
addWorkspaceCommands(program, kit);
addTutorialCommands(program, kit);
addGradingCommands(program, kit);
addLabCommand(program, kit);

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 2;
});
