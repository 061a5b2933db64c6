import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { command, ensurePackage } from '../../src/classroom/build/package';
import { writeFiles } from '../../src/classroom/build/writeFiles';
import { folderOf } from '../classroom/checker/comparison/support/Task';
import { tasks } from '../classroom/checker/comparison/support/tasks';
import { coldRunTime } from './coldRun';
import type { Figure } from './Figure';
import { scratchFolder } from './scratchFolder';

const names = [
  'a bonus for clears in a row',
  'a slow game',
  'a bag that deals twice',
  'a count of refusals',
  'a limit on withdrawals',
  'a list of objects',
  'a payroll',
];

/** Runs the real command, from a cold start, on exercises such as a teacher's. */
export async function benchProving(): Promise<Figure[]> {
  await ensurePackage();
  const cold = await coldRunTime();
  return names.map((name) => ({
    name: `proving ${name}`,
    value: timeProof(name) / cold,
    unit: 'cold runs',
    limit: 10,
  }));
}

function timeProof(name: string): number {
  const folder = join(scratchFolder(), '17-mine');
  writeFiles(folder, folderOf(tasks[name]));
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [command, 'prove', folder],
    { encoding: 'utf8' },
  );
  if (status !== 0)
    throw new Error(`${name} is not ready:\n${stdout}${stderr}`);
  return performance.now() - start;
}
