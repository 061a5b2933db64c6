import { execFileSync } from 'node:child_process';
import { command } from '../../src/classroom/build/package';

/** Fixed, so that a machine with many cores is held to the same limit. */
export const workers = 2;

/**
 * Runs the real `grade` in a folder, from its start to its last file. The
 * results go to `out` there.
 */
export function timeGrade(
  folder: string,
  words: string[],
  nodeOptions: string[] = [],
): { milliseconds: number; output: string } {
  const grade = ['grade', ...words, '--out', 'out', '--jobs', `${workers}`];
  const start = performance.now();
  const output = execFileSync(
    process.execPath,
    [...nodeOptions, command, ...grade],
    { cwd: folder, encoding: 'utf8', stdio: 'pipe' },
  );
  return { milliseconds: performance.now() - start, output };
}
