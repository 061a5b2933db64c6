import type { Command } from 'commander';
import { InputError } from '../../coursework/InputError';

/** Makes a command of the whole package say where it can be had. */
export function refuseInWorkspace(program: Command, name: string): void {
  program
    .command(name, { hidden: true })
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      throw new InputError(
        `"${name}" is not part of a student's workspace. Run it from the ` +
          'Falling Classes project or its installed package.\n' +
          'To see what works here, run: node course --help',
      );
    });
}
