// Usage: npm test [-- spec/pieces]
// The game's specs come first, so that they need not wait for the course to
// be built, and run even if it cannot be.
import { spawnSync } from 'node:child_process';

function jest(...args: string[]): number {
  const script = require.resolve('jest/bin/jest');
  const run = spawnSync(process.execPath, [script, ...args], {
    stdio: 'inherit',
  });
  return run.status ?? 1;
}

const args = process.argv.slice(2);
process.exitCode =
  args.length > 0
    ? jest(...args)
    : jest('--selectProjects', 'game') || jest('--selectProjects', 'course');
