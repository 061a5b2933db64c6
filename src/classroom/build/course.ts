// `npm run course -- …` is the falling-classes command, built from this source.
import { spawnSync } from 'node:child_process';
import { command, ensurePackage } from './package';

ensurePackage().then(() => {
  const { status } = spawnSync(
    process.execPath,
    [command, ...process.argv.slice(2)],
    // npm moves to the project's root; paths should mean what was typed.
    { stdio: 'inherit', cwd: process.env.INIT_CWD },
  );
  process.exitCode = status ?? 1;
});
