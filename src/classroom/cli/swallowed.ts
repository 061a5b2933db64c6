import type { Command } from 'commander';
import { InputError } from '../coursework/InputError';

/**
 * PowerShell drops the `--` of `npm run course -- lab x --no-solutions`, so
 * npm keeps the options as settings of its own. Their values cannot be told
 * from other words any more, and to go on would ship the solutions.
 */
export function refuseSwallowedOptions(
  program: Command,
  words: string[],
  env: NodeJS.ProcessEnv,
): void {
  if (!/^run(-script)?$/.test(env.npm_command ?? '')) return;
  // If one option has come through, they all have.
  if (words.some((word) => word.startsWith('--'))) return;
  const verb = program.commands.find((each) => each.name() === words[0]);
  const swallowed = (verb?.options ?? [])
    .map(({ long = '' }) => long)
    .filter((flag) => {
      const name = flag.replace(/^--(no-)?/, '').replaceAll('-', '_');
      const value = env[`npm_config_${name}`];
      const isOff = value === '' || value === 'false';
      return value !== undefined && isOff === flag.startsWith('--no-');
    });
  if (swallowed.length === 0) return;
  throw new InputError(
    `npm kept ${swallowed.join(' and ')} for itself, so nothing was done.\n` +
      'Put -- before the options. In PowerShell, also type npm.cmd for npm:\n' +
      `  npm.cmd run ${env.npm_lifecycle_event} -- …`,
  );
}
