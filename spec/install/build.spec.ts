import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../src/classroom/build/root';
import { filesIn } from '../classroom/cli/support/cli';

const dist = join(root, 'dist');
const build = ['--import', 'tsx', 'src/classroom/build/buildSite.ts'];
const finish = () =>
  spawnSync(process.execPath, build, { cwd: root, encoding: 'utf8' });

test('a build that was killed is done again, and a whole one is kept', async () => {
  expect(finish().status).toBe(0);
  const whole = Object.keys(filesIn(dist));

  rmSync(dist, { recursive: true });
  const killed = spawn(process.execPath, build, { cwd: root });
  const ended = once(killed, 'exit');
  while (!existsSync(join(dist, 'index.html')) && killed.exitCode === null) {
    await setTimeout(20);
  }
  killed.kill('SIGKILL');
  await ended;

  expect(finish().stderr).toContain('Building');
  expect(Object.keys(filesIn(dist))).toEqual(whole);
  expect(finish().stderr).not.toContain('Building');
});
